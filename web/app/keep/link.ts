// A puzzle in the fragment of a link, which a browser sends to no server.
//
// Version 1 is `#p1.` and then a puzzle file in UTF-8, compressed as zlib, in base64 for URLs without
// padding. Every later release has to open it.

const VERSION = 1;
const FRAGMENT = /#p(\d+)\.([\w-]*)/;

/** The most that a link may hold, in bytes of the puzzle file. */
const LARGEST = 2_000_000;

const TOO_LARGE = `A link holds a puzzle file of at most ${LARGEST / 1e6} MB, and this one is larger. Pass it on as a file.`;
const DAMAGED = "This link is damaged or was cut short. Ask for it again, and copy all of it.";

export async function linkTo(text: string): Promise<string> {
  const file = new Blob([text]);
  if (file.size > LARGEST) throw new Error(TOO_LARGE);
  const packed = await new Response(
    file.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  const address = new URL(location.href);
  address.hash = `p${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return address.href;
}

/** The fragment of the first link in a message. */
export const linkIn = (text: string): string | undefined => FRAGMENT.exec(text)?.[0];

export async function puzzleIn(fragment: string): Promise<string> {
  const [, version, data = ""] = FRAGMENT.exec(fragment) ?? [];
  if (version === undefined) throw new Error(DAMAGED);
  if (Number(version) !== VERSION) {
    throw new Error("This link was made by a newer Turnwise. Open it in that.");
  }
  if (data.length > 2 * LARGEST) throw new Error(TOO_LARGE);

  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const base64 = data.replaceAll("-", "+").replaceAll("_", "/");
    const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const reader = new Blob([packed])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .getReader();
    // Piece by piece, so that a small link cannot unpack to all the memory there is.
    while (size <= LARGEST) {
      const piece = await reader.read();
      if (piece.done) break;
      pieces.push(piece.value);
      size += piece.value.length;
    }
  } catch {
    throw new Error(DAMAGED);
  }
  if (size > LARGEST) throw new Error(TOO_LARGE);
  return new Blob(pieces).text();
}
