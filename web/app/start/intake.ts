// Whatever a user drops, picks or pastes onto the page. The library says what it is.

import { openPicture } from "../board/opening.ts";
import { isBackup, restoreBoards } from "../keep/backup.ts";
import { quickWorker } from "../library.ts";
import { takePicture } from "../scan/picture.ts";
import { attempt, note } from "../ui/notices.tsx";
import { counted } from "../ui/words.ts";
import { openPasteBox } from "./paste.tsx";
import { openInput, openPasted } from "./reading.tsx";

/** In bytes. The program reads larger files, since it need not hold them. */
const LARGEST_FILE = 100_000_000;

/** A drawing is text, and may hold its puzzle. */
export const isPicture = (type: string): boolean =>
  type.startsWith("image/") && !type.includes("svg");

export async function readPicture(file: Blob): Promise<void> {
  note("Reading the picture…");
  await openPicture(await takePicture(file));
}

export async function takeFile(file: File): Promise<void> {
  if (isPicture(file.type)) return readPicture(file);
  if (await isBackup(file)) {
    const { added, total } = await restoreBoards(file);
    const known = added < total ? ` Already here: ${total - added}.` : "";
    return note(`${counted(added, "board")} restored.${known}`);
  }
  if (file.size > LARGEST_FILE) {
    throw new Error(
      `${file.name} is over ${LARGEST_FILE / 1e6} MB. The command-line program reads files of any size.`,
    );
  }
  const { name } = file;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const showSlip = async (error: unknown): Promise<void> => {
    const text = await quickWorker.ask("decode", {}, { bytes }).catch(() => null);
    openPasteBox({ name, error, ...(text === null ? { bytes } : { text }) });
  };
  await openInput(bytes, { name }, { onSlip: (error) => attempt(showSlip(error)) }).catch(showSlip);
}

function take(event: Event, data: DataTransfer | null): void {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
  const file = data?.files.item(0);
  const text = data?.getData("text/plain") ?? "";
  const onSlip = (error: unknown): void => openPasteBox({ text, error });
  if (file) attempt(takeFile(file));
  else if (!isTyping && text.trim() !== "") openPasted(text, {}, { onSlip }).catch(onSlip);
  else return;
  event.preventDefault();
}

export function takeWhatIsDropped(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
