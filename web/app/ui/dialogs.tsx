// The dialogs that are open, each above the last. Back closes the top one.

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { putUpGuard } from "../routes.ts";
import { Notices } from "./notices.tsx";
import { IconButton } from "./widgets.tsx";

interface Options {
  isTall?: boolean;
  /** Called however it is closed. */
  onClose?: () => void;
}

interface Dialog extends Options {
  title: string;
  content: (close: () => void) => ComponentChildren;
}

const dialogs = signal<Dialog[]>([]);

export const hasDialog = (): boolean => dialogs.peek().length > 0;

export function openDialog(title: string, content: Dialog["content"], options: Options = {}): void {
  dialogs.value = [...dialogs.peek(), { title, content, ...options }];
  putUpGuard();
}

function close(dialog: Dialog): void {
  if (!dialogs.peek().includes(dialog)) return;
  dialogs.value = dialogs.peek().filter((other) => other !== dialog);
  dialog.onClose?.();
}

export function closeTopDialog(): boolean {
  const top = dialogs.peek().at(-1);
  if (top) close(top);
  if (hasDialog()) putUpGuard();
  return top !== undefined;
}

export const closeAllDialogs = (): void => dialogs.peek().forEach(close);

function Modal({ dialog, isTop }: { dialog: Dialog; isTop: boolean }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing gives the focus back to where it was.
    return () => shown?.close();
  }, []);
  const onClose = (): void => close(dialog);
  return (
    <dialog
      ref={element}
      class={dialog.isTall ? "tall" : ""}
      aria-label={dialog.title}
      onClose={onClose}
    >
      <div class="row">
        <h2>{dialog.title}</h2>
        <IconButton name="Close" icon="close" onClick={onClose} />
      </div>
      {dialog.content(onClose)}
      {isTop && <Notices />}
    </dialog>
  );
}

/** An open dialog makes all else inert, so notices go into the top one. */
export function Dialogs(): JSX.Element {
  const open = dialogs.value;
  return (
    <>
      {open.map((dialog) => (
        <Modal key={dialog} dialog={dialog} isTop={dialog === open.at(-1)} />
      ))}
      {open.length === 0 && <Notices />}
    </>
  );
}
