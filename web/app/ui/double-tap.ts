// The second half of a double tap counts only if it lands on the same control as the first, and that is
// one to be pressed again and again. Otherwise it would hit whatever the first had put in its place.

const DOUBLE_TAP_MS = 450;

/** In pixels. A finger comes down less exactly than a mouse. */
const MOUSE_SLACK = 4;
const FINGER_SLACK = 28;

interface Tap {
  event: MouseEvent;
  control: Element | null;
  label: string;
}

function tapOf(event: MouseEvent): Tap {
  const target = event.target instanceof Element ? event.target : null;
  const control =
    target?.closest("button, [role=button], summary, label, input, select, .scroller") ?? null;
  const label = control?.matches("button:not(.keypad *)")
    ? (control.ariaLabel ?? control.textContent)
    : "";
  return { event, control, label };
}

export function ignoreStrayTaps(): void {
  let last: Tap | undefined;
  let slack = MOUSE_SLACK;
  addEventListener(
    "pointerdown",
    ({ pointerType }) => (slack = pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK),
    true,
  );

  const isStray = (first: Tap, { event, control, label }: Tap): boolean => {
    const distance = Math.hypot(
      event.clientX - first.event.clientX,
      event.clientY - first.event.clientY,
    );
    const isSecond = event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS && distance <= slack;
    if (!isSecond || !first.control?.matches("button, summary")) return false;
    if (label === first.label && control?.matches("button, summary")) {
      return control.matches(".once");
    }
    if (control === first.control) return true;
    // A quick finger may well mean the key next to the last.
    return !first.control.matches(".keys *, .keypad *, .stepper *");
  };
  const onClick = (event: MouseEvent): void => {
    // A key gives a click too.
    if (event.detail === 0) return;
    const tap = tapOf(event);
    if (last && isStray(last, tap)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = tap;
    }
  };
  addEventListener("click", onClick, true);
}
