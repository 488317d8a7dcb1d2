// Where the user is. It stands in the browser's history, so Back and a reload lead where they should,
// and the address stays free for links.

import type { Origin } from "./keep/pictures.ts";
import { boardFor } from "./keep/store.ts";
import { quickWorker } from "./library.ts";
import { type Session, titleOf } from "./session.ts";

export type ModeName = "edit" | "solve" | "play";

export interface BoardRoute {
  id: string;
  mode: ModeName;
  wantsHint?: boolean;
}

/** Null is the start screen, and the id of `confirm` is a picture's. */
export type Route = BoardRoute | { id: string; mode: "confirm" } | null;

/** One of the things to do with a board. */
export interface Mode {
  readonly element: HTMLElement;
  enter(session: Session, route: BoardRoute): void;
  leave(): void;
}

export const currentRoute = (): Route => history.state as Route;

export function goTo(route: Route, shouldReplace = false): void {
  history[shouldReplace ? "replaceState" : "pushState"](route, "", location.href.split("#")[0]);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function goToMode(mode: ModeName, wantsHint = false): void {
  const route = currentRoute();
  if (route && route.mode !== mode) goTo({ id: route.id, mode, wantsHint });
}

export async function openPuzzle(
  text: string,
  mode: ModeName,
  { shouldReplace, origin }: { shouldReplace?: boolean; origin?: Origin } = {},
): Promise<void> {
  const view = await quickWorker.ask("view", { puzzle: text });
  goTo({ id: boardFor(text, titleOf(view), view.rules, origin), mode }, shouldReplace);
}
