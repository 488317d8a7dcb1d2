// Tapping, zooming with two fingers or Ctrl and the wheel, and dragging with a mouse. One finger, the
// wheel and the keys scroll as the browser has them do.

/** The wheel doubles the scale in so many pixels. */
const WHEEL_DOUBLING = 200;

/** A pointer that moves further, in pixels, has dragged the board. */
const TAP_SLACK = 8;

/**
 * @param {HTMLElement} scroller
 * @param {(event: MouseEvent) => void} onTap for a click, or one with the other button
 */
export function listenForTaps(scroller, onTap) {
  let pressed = { x: 0, y: 0 };
  scroller.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    pressed = { x, y };
  });
  for (const type of /** @type {const} */ (["click", "contextmenu"])) {
    scroller.addEventListener(type, (event) => {
      event.preventDefault();
      if (Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) <= TAP_SLACK) {
        onTap(event);
      }
    });
  }
}

/**
 * @param {HTMLElement} scroller
 * @param {(factor: number, around: {x: number, y: number}) => void} zoom around a point of the window
 */
export function listenForGestures(scroller, zoom) {
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(2 ** (-event.deltaY / WHEEL_DOUBLING), { x: event.clientX, y: event.clientY });
  };
  scroller.addEventListener("wheel", onWheel, { passive: false });

  let spread = 0;
  /** @param {TouchEvent} event */
  const onTouch = (event) => {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [one, other] = event.touches;
    const before = spread;
    spread = Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY));
    const middle = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
    if (event.type === "touchmove" && before > 0) zoom(spread / before, middle);
  };
  scroller.addEventListener("touchstart", onTouch, { passive: false });
  scroller.addEventListener("touchmove", onTouch, { passive: false });

  scroller.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse" || event.button !== 0 || event.target === scroller) return;
    // A drag would take the click from a button on the board.
    if (/** @type {Element} */ (event.target).closest("[role=button]")) return;
    // The board is not to take the focus, and with it the arrow keys.
    event.preventDefault();
    const grip = { x: scroller.scrollLeft + event.clientX, y: scroller.scrollTop + event.clientY };
    scroller.setPointerCapture(event.pointerId);
    scroller.onpointermove = ({ clientX, clientY }) =>
      scroller.scrollTo(grip.x - clientX, grip.y - clientY);
    scroller.onlostpointercapture = () => {
      scroller.onpointermove = null;
    };
  });
}
