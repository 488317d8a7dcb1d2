// The keys under the board, which act on the cursor's tile.

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { View } from "../protocol.ts";
import type { Cursor } from "../ui/cursor.ts";
import { tilePictures } from "../ui/pictures.ts";
import { Mount } from "../ui/widgets.tsx";

/** The keyboard's key of the same name presses it. */
export function TypingKey({
  onClick,
  children,
}: {
  onClick: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button class="key" onClick={onClick}>
      {children}
    </button>
  );
}

interface PieceProps {
  choices: NonNullable<View["form"]["pipes"][number]>;
  sides: string[];
  onPick: (piece: number[]) => void;
}

/** A key for each piece of pipe, which shows that piece. */
export function PieceKeys({ choices, sides, onPick }: PieceProps): JSX.Element {
  const pictures = useMemo(() => tilePictures(choices.scene.board), [choices]);
  const sidesOf = (pipe: number): string => sides.filter((_, side) => (pipe >> side) & 1).join(" ");
  const key = (piece: number[], index: number): JSX.Element => {
    const name = piece.map(sidesOf).join(", and apart ") || "No pipe";
    return (
      <button key={name} class="piece" aria-label={name} title={name} onClick={() => onPick(piece)}>
        <Mount nodes={[pictures[index]]} />
      </button>
    );
  };
  return <>{choices.pieces.map(key)}</>;
}

interface SideProps {
  view: View;
  cursor: Cursor;
  onPick: (side: number) => void;
}

/** A key for each side of the cursor's tile. */
export function SideKeys({ view, cursor, onPick }: SideProps): JSX.Element {
  const key = (name: string, side: number): JSX.Element => (
    <button key={name} onClick={() => onPick(side)}>
      {name}
    </button>
  );
  return <>{view.form.sides[cursor.indexInUnit(view.scene.board)].map(key)}</>;
}

interface EntryProps {
  name: string;
  isNumeric: boolean;
  /** Gives whether it has taken the text. */
  onEnter: (text: string) => boolean;
}

/** For values that have no key. */
export function ValueEntry({ name, isNumeric, onEnter }: EntryProps): JSX.Element {
  const [text, setText] = useState("");
  const enter = (): void => {
    if (text.trim() !== "" && onEnter(text.trim())) setText("");
  };
  return (
    <>
      <input
        name={name}
        aria-label={name}
        placeholder={name}
        inputMode={isNumeric ? "numeric" : "text"}
        autocomplete="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && enter()}
      />
      <button onClick={enter}>Set</button>
    </>
  );
}
