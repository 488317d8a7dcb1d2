// The keys under the board, which act on the cursor's tile.

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Form } from "../protocol.ts";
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

/** A key for each piece of pipe, which shows that piece. */
export function PieceKeys({
  form,
  onPick,
}: {
  form: Form;
  onPick: (piece: number) => void;
}): JSX.Element {
  const { pipes, sides, shape } = form;
  const pictures = useMemo(() => (pipes ? tilePictures(pipes.scene.board) : []), [shape]);
  const key = (piece: number, index: number): JSX.Element => {
    const name = sides.filter((_, side) => (piece >> side) & 1).join(" ") || "No pipe";
    return (
      <button
        key={piece}
        class="piece"
        aria-label={name}
        title={name}
        onClick={() => onPick(piece)}
      >
        <Mount nodes={[pictures[index]]} />
      </button>
    );
  };
  return <>{pipes?.pieces.map(key)}</>;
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
