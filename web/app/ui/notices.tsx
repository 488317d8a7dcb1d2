// A message that floats above the screen until it is dismissed or the next one comes.

import { signal } from "@preact/signals";
import type { JSX } from "preact";

import { Cancelled } from "../library.ts";
import { IconButton } from "./widgets.tsx";

const NOTE_MS = 6000;

interface Notice {
  text: string;
  isBad?: boolean;
  action?: [name: string, act: () => void] | undefined;
}

const notice = signal<Notice | undefined>(undefined);
let timer = 0;

function show(next: Notice | undefined): void {
  clearTimeout(timer);
  notice.value = next;
}

export const dismissNotice = (): void => show(undefined);

/** Whether the notice on show offers this action. */
export const isNoticeShown = (act: () => void): boolean => notice.peek()?.action?.[1] === act;

export function note(text: string, action?: Notice["action"]): void {
  show({ text, action });
  if (!action) timer = window.setTimeout(dismissNotice, NOTE_MS);
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export function complain(error: unknown): void {
  if (!(error instanceof Cancelled)) show({ text: messageOf(error), isBad: true });
}

/** Lets a task go on by itself, and tells the user if it fails. */
export function attempt(task: Promise<unknown>): void {
  task.catch(complain);
}

export function Notices(): JSX.Element {
  const shown = notice.value;
  const act = (): void => {
    dismissNotice();
    shown?.action?.[1]();
  };
  return (
    <div class="notices" role="alert">
      {shown && (
        <div class={shown.isBad ? "notice bad" : "notice"}>
          <p>{shown.text}</p>
          {shown.action && <button onClick={act}>{shown.action[0]}</button>}
          <IconButton name="Dismiss" icon="close" onClick={dismissNotice} />
        </div>
      )}
    </div>
  );
}
