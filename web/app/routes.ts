// Where the user is: at a board, or on the first screen. That stands in the browser's history, so Back
// and a reload lead where they should, and the address stays free for links.
//
// A dialog adds a guard to the history, which is an entry for Back to use up. One that is closed in
// another way leaves its guard behind, to be used again, replaced or skipped.

import { signal } from "@preact/signals";

interface State {
  id?: string | undefined;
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

let isOnGuard = state().isGuard === true;

/** Without an id, it leads to the first screen. */
export function goTo(id?: string, shouldReplace = false): void {
  const isPassing = shouldReplace || isOnGuard || location.hash.length > 1;
  history[isPassing ? "replaceState" : "pushState"]({ id }, "", plainAddress());
  isOnGuard = false;
  route.value = { id };
}

export function renameRoute(from: string, to: string): void {
  if (state().id === from) history.replaceState({ ...state(), id: to }, "");
}

export function putUpGuard(): void {
  if (!isOnGuard) history.pushState({ id: state().id, isGuard: true }, "");
  isOnGuard = true;
}

/** `closeDialog` gives whether there was one to close. */
export function followHistory(closeDialog: () => boolean): void {
  addEventListener("popstate", () => {
    const hasLeftGuard = isOnGuard && location.hash.length <= 1;
    isOnGuard = state().isGuard === true;
    if (!hasLeftGuard) route.value = routeInHistory();
    else if (!closeDialog()) history.back();
  });
}
