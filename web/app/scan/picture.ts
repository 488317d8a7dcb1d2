// A user's picture, as the browser decodes it.

import { element } from "../../../src/render/player/dom.js";
import { keepPicture, loadPicture } from "../keep/pictures.ts";
import { quickWorker } from "../library.ts";

/** A larger picture is scaled down to this. Phones refuse a canvas that is much larger. */
const MOST_PIXELS = 4_000_000;

/** The copy that is kept has no more characters than this, at the first quality that gets it there. */
const MOST_KEPT_LENGTH = 500_000;
const QUALITIES = [0.9, 0.7, 0.4, 0.1];

/** In the bytes of a JPEG. */
const LONGEST_SEGMENT = 0x10000;

export interface Picture {
  id: string;
  /** Short enough to stand in the markup of every tile. */
  url: string;
  width: number;
  height: number;
  rgba: Uint8Array;
}

let latest: Picture | undefined;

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

function pixelsOf(
  image: CanvasImageSource,
  width: number,
  height: number,
): { canvas: HTMLCanvasElement; rgba: Uint8Array } {
  const canvas = element("canvas", { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser has no memory left for the picture.");
  // As the library does, show grey through transparent pixels.
  context.fillStyle = "#808080";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return { canvas, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

function keptCopy(canvas: HTMLCanvasElement): string {
  let url = "";
  for (const quality of QUALITIES) {
    url = canvas.toDataURL("image/jpeg", quality);
    if (url.length <= MOST_KEPT_LENGTH) break;
  }
  return url;
}

function remember(picture: Picture): Picture {
  if (latest) URL.revokeObjectURL(latest.url);
  return (latest = picture);
}

export async function takePicture(file: Blob): Promise<Picture> {
  const url = URL.createObjectURL(file);
  const refuse = (): never => {
    throw new Error(
      "The picture is damaged, cut short, or of a kind that this browser cannot open.",
    );
  };
  try {
    const { naturalWidth, naturalHeight } = await loadImage(url).catch(refuse);
    await quickWorker.ask("admit", { width: naturalWidth, height: naturalHeight });
    if (await isCutShort(file)) refuse();
    const bitmap = await createImageBitmap(file).catch(refuse);
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
    const width = Math.ceil(bitmap.width * scale);
    const height = Math.ceil(bitmap.height * scale);
    const { canvas, rgba } = pixelsOf(bitmap, width, height);
    bitmap.close();
    return remember({ id: keepPicture(keptCopy(canvas)), url, width, height, rgba });
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
}

/** Undefined once it has given way to newer ones. */
export async function findPicture(id: string): Promise<Picture | undefined> {
  if (latest?.id === id) return latest;
  const kept = loadPicture(id);
  const image = kept === null ? undefined : await loadImage(kept).catch(() => undefined);
  if (kept === null || !image) return undefined;
  const { naturalWidth: width, naturalHeight: height } = image;
  const bytes = Uint8Array.from(atob(kept.slice(kept.indexOf(",") + 1)), (character) =>
    character.charCodeAt(0),
  );
  const url = URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
  return remember({ id, url, width, height, rgba: pixelsOf(image, width, height).rgba });
}
