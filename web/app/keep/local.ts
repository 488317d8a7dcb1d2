// The browser's local storage, which may be off or full. No board depends on it alone.

/** Each is followed by the id of a board. */
export const UNWRITTEN = "turnwise.unwritten.";
export const BOARD_OF_VERSION_1 = "turnwise.board.";

export function readLocal(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without a value, the key is removed. */
export function writeLocal(key: string, value?: string): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // The caller has nowhere else to put it.
  }
}

/** What follows a prefix in the keys that have it. */
export function localKeys(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

export function readLocalJson(key: string): unknown {
  try {
    return JSON.parse(readLocal(key) ?? "");
  } catch {
    return undefined;
  }
}
