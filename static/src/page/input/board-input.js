// Turns pointer, wheel and key events on a game into the events of game/events.py.

const NAMED_KEYS = /^(Arrow(Left|Right|Up|Down)|Enter|Escape|Home|End|Page(Up|Down)|Backspace|Delete)$/;
const WHEEL_NOTCH = 100;

export class BoardInput {
  /** Where a touch takes hold of something instead of scrolling. @type {Box[]} */
  grabs = [];
  /** The game fills the page, so the wheel has nothing else to scroll. */
  fillsPage = false;
  #isPenDown = false;
  /** The last press was a finger's. A pen also gives touch events, and may scroll the page. */
  #isTouched = false;
  /** As `Frame.gestures` in game/host.py. @type {string[]} */
  #gestures = [];
  #canvas;
  #frame;
  #send;
  #holdsItem;

  /** @param {HTMLCanvasElement} canvas @param {HTMLElement} frame @param {(event: GameMessage) => void} send
   * @param {(x: number, y: number) => boolean} holdsItem @param {AbortSignal} signal */
  constructor(canvas, frame, send, holdsItem, signal) {
    this.#holdsItem = holdsItem;
    this.#canvas = canvas;
    this.#frame = frame;
    this.#send = send;
    const active = { signal, passive: false };
    const lostFocus = () => send({ type: "Focus", focused: false });
    const gotFocus = () => send({ type: "Focus", focused: true, visible: !frame.matches(".pointing") });
    canvas.addEventListener("pointerdown", (event) => this.#press(event), active);
    canvas.addEventListener("pointermove", (event) => this.#move(event), active);
    canvas.addEventListener("pointerup", (event) => this.#point("up", event), active);
    canvas.addEventListener("pointercancel", (event) => this.#point("cancel", event), active);
    canvas.addEventListener("pointerleave", (event) => this.#leave(event), active);
    // Pointer events cannot stop a scroll, and the answer is needed before Python could give it.
    canvas.addEventListener("touchstart", (event) => this.#claim(event, [...event.changedTouches]), active);
    canvas.addEventListener("touchmove", (event) => this.#claim(event, []), active);
    canvas.addEventListener("contextmenu", (event) => this.#claim(event, [event]), active);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), active);
    canvas.addEventListener("focus", gotFocus, active);
    canvas.addEventListener("blur", lostFocus, active);
    addEventListener("blur", lostFocus, active);
    frame.addEventListener("keydown", (event) => this.#key(event), active);
  }

  /** @param {string[]} gestures */
  takeGestures(gestures) {
    this.#gestures = gestures;
    this.#canvas.classList.toggle("pinched", gestures.includes("pinch"));
  }

  /** In the canvas's own CSS px, also while a theme's animation scales the post.
   * @param {{clientX: number, clientY: number}} point */
  #locate({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    const scale = this.#canvas.offsetWidth / box.width || 1;
    return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  }

  /** @param {string} action @param {PointerEvent} event */
  #point(action, event) {
    if (event.pointerType === "pen") this.#isPenDown = action === "down" || action === "move";
    const kind = { id: event.pointerId, touch: event.pointerType === "touch", secondary: event.button === 2 };
    this.#send({ type: "Pointer", action, ...this.#locate(event), ...kind });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0 && event.button !== 2) return;
    this.#isTouched = event.pointerType === "touch";
    this.#point("down", event);
    if (event.isTrusted) this.#canvas.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    // A second button gives no pointerdown.
    if (event.button === 2 && event.buttons === 3) return this.#point("chord", event);
    this.#point(event.buttons || event.pointerType === "touch" ? "move" : "hover", event);
  }

  /** @param {PointerEvent} event */
  #leave(event) {
    if (event.pointerType !== "touch") this.#point("leave", event);
  }

  /** @param {Event} event @param {{clientX: number, clientY: number}[]} points */
  #claim(event, points) {
    const zooms = this.#gestures.includes("pinch");
    // With a mouse, the right button drags out a selection on a table that zooms.
    const isOurs = event instanceof MouseEvent || /** @type {TouchEvent} */ (event).targetTouches.length > 1;
    // In mid-drag, the right button turns a piece and a palm scrolls nothing.
    const isMidDrag = event instanceof MouseEvent ? event.buttons & 1 : this.#isPenDown && this.#isTouched;
    const holds = points.some((point) => {
      const { x, y } = this.#locate(point);
      const inBox = (/** @type {Box} */ [left, top, width, height]) =>
        x >= left && x <= left + width && y >= top && y <= top + height;
      return this.grabs.some(inBox) || (zooms && this.#holdsItem(x, y));
    });
    if (!(holds || isMidDrag || (zooms && isOurs)) || !event.cancelable) return;
    event.preventDefault();
    this.#canvas.focus({ preventScroll: true });
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const isWanted = event.ctrlKey
      ? this.#gestures.includes("pinch")
      : this.#gestures.includes("wheel") && this.#frame.matches(":focus-within");
    if (!this.fillsPage && !isWanted) return;
    event.preventDefault();
    // A touchpad's pinch comes as the wheel with Ctrl, in small steps.
    const notch = event.ctrlKey && Math.abs(event.deltaY) < 50 ? WHEEL_NOTCH / 4 : WHEEL_NOTCH;
    const [sideways, down] = [event.deltaX, event.deltaY].map((delta) =>
      event.deltaMode ? Math.sign(delta) : delta / notch,
    );
    this.#send({ type: "Wheel", ...this.#locate(event), notches: -down, sideways });
  }

  /** The listener is on the game, so it hears keys only while the focus is there. @param {KeyboardEvent} event */
  #key(event) {
    const isLetter = event.key.length === 1;
    // On a keyboard without Latin letters, a shortcut goes by the key's position.
    const inPlace = event.key > "~" && /^Key([A-Z])$/.exec(event.code)?.[1];
    const name = isLetter ? (inPlace || event.key).toLowerCase() : event.key;
    const control = event.ctrlKey || event.metaKey;
    if (event.altKey || event.isComposing || !(isLetter || NAMED_KEYS.test(name))) return;
    if (event.target instanceof HTMLTextAreaElement && name !== "Escape") return event.stopPropagation();
    if (control && name !== "z" && name !== "y") return;
    // On a button, only shortcuts are the game's: the other keys press it or scroll its dialog.
    if (event.target !== this.#canvas && !(isLetter ? name !== " " : name === "Escape")) return;
    // Escape closes an open menu. With none open, it is left to close a dialog round the game.
    if (name !== "Escape" || this.#frame.querySelector('[data-dialog="sheet"]')) event.preventDefault();
    // Themes bind the arrow keys to the previous and the next post.
    event.stopPropagation();
    this.#send({ type: "Key", name, shift: event.shiftKey, control });
  }
}
