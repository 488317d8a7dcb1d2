// Steppers for a board's size, in the game's words.

import type { JSX } from "preact";

import type { Size, SizeControl } from "../protocol.ts";
import { Stepper } from "../ui/fields.tsx";

interface Props {
  controls: SizeControl[];
  size: Size;
  /** It is given a change to make, since the size may be another by the time that it is made. */
  onChange: (resized: (size: Size) => Size) => void | Promise<void>;
}

export function SizeSteppers({ controls, size, onChange }: Props): JSX.Element {
  const stepper = ({ label, axes, range }: SizeControl): JSX.Element => {
    const set = (length: number): void | Promise<void> =>
      onChange(([rows, columns]) => [
        axes.includes(0) ? length : rows,
        axes.includes(1) ? length : columns,
      ]);
    return (
      <Stepper key={axes.join()} label={label} value={size[axes[0]]} range={range} onChange={set} />
    );
  };
  return <>{controls.map(stepper)}</>;
}
