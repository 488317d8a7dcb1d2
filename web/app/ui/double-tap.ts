// The second half of a double tap must not hit what the first has put under the finger. So it counts only
// on a control that was there before, or that does the same again and is meant to be repeated.

const DOUBLE_TAP_MS = 450;

/** In pixels. A finger comes down less exactly than a mouse. */
const MOUSE_SLACK = 4;
const FINGER_SLACK = 28;

const CONTROLS = "button, summary, label, input, select, .scroller";

interface Tap {
  event: MouseEvent;
  control: Element | undefined;
  /** What lay around the tap before it had its effect, each with its name. */
  near: Map<Element, string>;
}

const controlOf = (target: EventTarget | null): Element | undefined =>
  (target instanceof Element ? target.closest(CONTROLS) : null) ?? undefined;

/** A button may stay and yet become another. The count on a move's button is no such change. */
const nameOf = (control: Element): string =>
  control.matches("button:not(.keypad *)") ? (control.ariaLabel ?? control.textContent) : "";

function controlsNear({ clientX, clientY }: MouseEvent, slack: number): Map<Element, string> {
  const offsets = [-slack, 0, slack];
  const found = offsets.flatMap((right) =>
    offsets.flatMap(
      (down) => controlOf(document.elementFromPoint(clientX + right, clientY + down)) ?? [],
    ),
  );
  return new Map(found.map((control) => [control, nameOf(control)]));
}

function isStray(first: Tap, event: MouseEvent, slack: number): boolean {
  const distance = Math.hypot(
    event.clientX - first.event.clientX,
    event.clientY - first.event.clientY,
  );
  const isSecond = event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS && distance <= slack;
  const control = controlOf(event.target);
  if (!isSecond || !control || !first.control?.matches("button, summary")) return false;
  const isRepeat = control.matches("button") && nameOf(control) === first.near.get(first.control);
  return isRepeat ? control.matches(".once") : first.near.get(control) !== nameOf(control);
}

export function ignoreStrayTaps(): void {
  let last: Tap | undefined;
  let slack = MOUSE_SLACK;
  const onPointerDown = ({ pointerType }: PointerEvent): void => {
    slack = pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK;
  };
  const onClick = (event: MouseEvent): void => {
    // A key gives a click too.
    if (event.detail === 0) return;
    if (last && isStray(last, event, slack)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { event, control: controlOf(event.target), near: controlsNear(event, slack) };
    }
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
}
