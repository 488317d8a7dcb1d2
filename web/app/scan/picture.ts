// A user's picture, as the browser decodes it.

import { element } from "../../../src/render/player/dom.js";
import type { KeptPicture } from "../keep/records.ts";
import { quickWorker } from "../library.ts";

/** A larger picture is scaled down to this. Phones refuse a canvas that is much larger. */
const MOST_PIXELS = 4_000_000;

/** In the bytes of a JPEG. */
const LONGEST_SEGMENT = 0x10000;

export interface Picture {
  /** Short enough to stand in the markup of every tile. */
  url: string;
  width: number;
  height: number;
  rgba: Uint8Array;
}

/** Pixels take much memory, so only those of one picture are held. */
let latest: { kept: KeptPicture; picture: Promise<Picture> } | undefined;

/** Gives an image that knows its size. The browser decodes its pixels only once they are needed. */
function loadImage(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = element("img", { onload: () => resolve(image), onerror: reject, src });
  });
}

/** Firefox paints what is missing white, and that would be read as tiles. */
async function isCutShort(file: Blob): Promise<boolean> {
  const bytes = new TextDecoder("latin1").decode(await file.arrayBuffer());
  if (bytes.startsWith("PNG", 1)) return !bytes.includes("IEND");
  // A JPEG ends after its last table. One of a thumbnail comes earlier, within the longest segment.
  const end = bytes.lastIndexOf("\xff\xd9");
  const table = bytes.lastIndexOf("\xff\xdb\0");
  return bytes.startsWith("\xff\xd8") && end < Math.min(table, LONGEST_SEGMENT);
}

function pixelsOf(image: CanvasImageSource, width: number, height: number): Uint8Array {
  const canvas = element("canvas", { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser has no memory left for the picture.");
  // As the library does, show grey through transparent pixels.
  context.fillStyle = "#808080";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}

function refuse(): never {
  throw new Error("The picture is damaged, cut short, or of a kind that this browser cannot open.");
}

async function decode({ type, bytes }: KeptPicture): Promise<Picture> {
  const file = new Blob([bytes], { type });
  const url = URL.createObjectURL(file);
  try {
    const { naturalWidth, naturalHeight } = await loadImage(url).catch(refuse);
    await quickWorker.ask("admit", { width: naturalWidth, height: naturalHeight });
    if (await isCutShort(file)) refuse();
    const bitmap = await createImageBitmap(file).catch(refuse);
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
    const width = Math.ceil(bitmap.width * scale);
    const height = Math.ceil(bitmap.height * scale);
    const rgba = pixelsOf(bitmap, width, height);
    bitmap.close();
    return { url, width, height, rgba };
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
}

export function pictureOf(kept: KeptPicture): Promise<Picture> {
  if (latest?.kept !== kept) {
    latest?.picture.then(
      ({ url }) => URL.revokeObjectURL(url),
      () => undefined,
    );
    latest = { kept, picture: decode(kept) };
  }
  return latest.picture;
}

/** Fails unless it can be decoded. */
export async function takePicture(file: Blob): Promise<KeptPicture> {
  const kept = { type: file.type, bytes: await file.arrayBuffer() };
  URL.revokeObjectURL((await decode(kept)).url);
  return kept;
}
