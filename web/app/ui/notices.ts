// Messages that float above the screen until they are dismissed or the next one comes.

import { button, element } from "../../../src/render/player/dom.js";
import { Cancelled } from "../library.ts";

const NOTE_MS = 6000;

export const noticeArea = element("div", { className: "notices", role: "alert" });
let timer = 0;

export function dismissNotice(): void {
  clearTimeout(timer);
  noticeArea.replaceChildren();
}

function show(kind: string, text: string, ...actions: HTMLElement[]): void {
  dismissNotice();
  // An open dialog makes all else inert.
  (document.querySelector("dialog[open]") ?? document.body).append(noticeArea);
  const close = button("Dismiss", dismissNotice, "M6 6l12 12M18 6L6 18");
  noticeArea.append(
    element("div", { className: `notice ${kind}` }, element("p", {}, text), ...actions, close),
  );
}

export function note(text: string, ...actions: HTMLElement[]): void {
  show("", text, ...actions);
  if (actions.length === 0) timer = window.setTimeout(dismissNotice, NOTE_MS);
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export function complain(error: unknown): void {
  if (!(error instanceof Cancelled)) show("bad", messageOf(error));
}

/** Lets a task go on by itself, and tells the user if it fails. */
export function attempt(task: Promise<unknown>): void {
  task.catch(complain);
}
