// Small parts that several screens use.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { View } from "../protocol.ts";

/** Lines in a square of 24. */
const ICONS = {
  boards: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  less: "M6 12h12",
  more: "M6 12h12M12 6v12",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
};

interface IconButtonProps {
  name: string;
  icon: keyof typeof ICONS;
  onClick: () => void;
  /** It keeps the focus, which a disabled button would lose. */
  isOff?: boolean;
  /** Whether a double tap is one press. */
  isOnce?: boolean;
}

export function IconButton({ name, icon, onClick, isOff, isOnce }: IconButtonProps): JSX.Element {
  return (
    <button
      class={isOnce ? "square once" : "square"}
      aria-label={name}
      title={name}
      aria-disabled={isOff}
      onClick={onClick}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

interface ChipProps {
  isChosen: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Chip({ isChosen, onClick, children }: ChipProps): JSX.Element {
  return (
    <button aria-pressed={isChosen} onClick={onClick}>
      {children}
    </button>
  );
}

/** Puts elements in place that draw themselves, as those of the player do. */
export function Mount({ nodes }: { nodes: Node[] }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(...nodes), nodes);
  return <span class="mount" ref={holder} />;
}

export function Notes({ notes: { lead, rest } }: Pick<View, "notes">): JSX.Element {
  if (rest === "") return <p class="notes">{lead}</p>;
  return (
    <details class="notes">
      <summary>{lead}</summary>
      {rest}
    </details>
  );
}
