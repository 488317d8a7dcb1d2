// Where the user is: at a board, or on the first screen. That stands in the browser's history, so Back
// and a reload lead where they should, and the address stays free for links.
//
// A dialog adds a guard to the history, which is an entry for Back to use up. One that is closed in
// another way leaves its guard behind, to be used again, replaced or skipped.

import { signal } from "@preact/signals";

interface State {
  id?: string | undefined;
  /** How many entries lie below this one, as far as the app has made them. */
  depth?: number;
  isGuard?: boolean;
}

/** It is a new object for every visit. A link is a fragment of the address. */
export interface Route {
  id?: string | undefined;
  link?: string;
}

const state = (): State => (history.state as State | null) ?? {};
const plainAddress = (): string => location.href.split("#")[0];

function routeInHistory(): Route {
  return location.hash.length > 1 ? { link: location.hash } : { id: state().id };
}

export const route = signal(routeInHistory());

let current = state();

function write(next: State, shouldReplace: boolean): void {
  current = { ...next, depth: (state().depth ?? 0) + Number(!shouldReplace) };
  history[shouldReplace ? "replaceState" : "pushState"](current, "", plainAddress());
}

/** Without an id, it leads to the first screen. */
export function goTo(id?: string, shouldReplace = false): void {
  write({ id }, shouldReplace || current.isGuard === true || location.hash.length > 1);
  route.value = { id };
}

export function renameRoute(from: string, to: string): void {
  if (current.id === from) write({ ...current, id: to }, true);
}

export function putUpGuard(): void {
  if (!current.isGuard) write({ id: current.id, isGuard: true }, false);
}

/** `closeDialog` gives whether there was one to close. */
export function followHistory(closeDialog: () => boolean): void {
  addEventListener("popstate", () => {
    const left = current;
    current = state();
    const isOneBack = location.hash.length <= 1 && (current.depth ?? 0) === (left.depth ?? 0) - 1;
    if (!left.isGuard || !isOneBack) route.value = routeInHistory();
    else if (!closeDialog()) history.back();
  });
}
