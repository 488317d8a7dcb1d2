// Small pieces of English.

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Whether every word that was typed is somewhere in the text. */
export function matches(query: string, text: string): boolean {
  const plain = (words: string): string =>
    words
      .normalize("NFD")
      .replace(/[\p{M}'’]/gu, "")
      .toLowerCase();
  const searched = plain(text);
  return plain(query)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}
