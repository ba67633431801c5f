// Ignores the second tap of a double tap if the first has put another button, or the board, under the finger.

const DOUBLE_MS = 350;
const DOUBLE_PX = 24;

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

/** @param {HTMLElement} frame @param {AbortSignal} signal */
export function guardDoubleTaps(frame, signal) {
  /** `repeats` is the command that may be given again at once, as Undo may. */
  let first = { time: -Infinity, x: 0, y: 0, repeats: /** @type {string | null | undefined} */ (null) };
  let isSecond = false;

  /** @param {PointerEvent} event */
  function press(event) {
    const isNear = Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_PX;
    const isRepeat = buttonOf(event)?.dataset.command === first.repeats;
    isSecond = event.timeStamp - first.time < DOUBLE_MS && isNear && !isRepeat;
    if (isSecond) event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (!event.detail) return; // by keyboard
    const button = buttonOf(event);
    // The panel may change between the second press and its release.
    const hasChanged =
      event.timeStamp - first.time < DOUBLE_MS &&
      event.detail > 1 &&
      button?.dataset.command !== first.repeats;
    if (isSecond || hasChanged) return event.stopPropagation();
    if (!button) return;
    const repeats = button.closest('[data-dialog="result"] > .overlay') ? null : button.dataset.command;
    first = { time: event.timeStamp, x: event.x, y: event.y, repeats };
  }

  frame.addEventListener("pointerdown", press, { signal, capture: true });
  frame.addEventListener("click", click, { signal, capture: true });
}
