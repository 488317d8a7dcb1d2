// The browser's local storage, with memory standing in where it keeps nothing, or no more.

const unsaved = new Map<string, string>();

export function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function write(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function remove(key: string): void {
  if (!unsaved.delete(key) || read(key) !== null) localStorage.removeItem(key);
}

function savedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

const withoutPrefix = (all: Iterable<string>, prefix: string): string[] =>
  [...all].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));

/** What follows a prefix in the keys that have it. */
export const keys = (prefix: string): string[] =>
  withoutPrefix(new Set([...savedKeys(), ...unsaved.keys()]), prefix);

/** The same, for what will be gone once the page is closed. */
export const unsavedKeys = (prefix: string): string[] => withoutPrefix(unsaved.keys(), prefix);
