// A game once it is asked for: its panel, its input and what it wants of the device.
// This file loads beside the runtime, so that a poster alone stays light.

import { connectControls } from "./input/controls.js";
import { Speaker, keepStorage, safariKind, saveFile, vibrate } from "./panel/device.js";
import { adopt, styleSheet } from "./dom.js";
import { Fullscreen } from "./panel/fullscreen.js";
import { BoardInput } from "./input/input.js";
import { Panel } from "./panel/panel.js";
import { Sharing, sharesFiles, withAddress } from "./panel/sharing.js";
import { StateCopy } from "./engine/state.js";
import { guardDoubleTaps } from "./input/taps.js";
import { drawVector } from "./engine/vector.js";

// What a game draws on while it has no size of its own, as under `display: none`.
const SMALLEST_SIDE = 120;
const STYLES = styleSheet(LIGHTPLAY_PANEL_STYLES);

export class LiveGame {
  panel;
  #copy = new StateCopy();
  #speaker = new Speaker();
  #sharing = new Sharing();
  #sentView = "";
  #seat;
  #fullscreen;
  #input;

  /** @param {Seat} seat */
  constructor(seat) {
    const { frame, canvas, link, signal } = (this.#seat = seat);
    const send = (/** @type {Signal} */ event) => link.send(event);
    adopt(frame, STYLES);
    this.panel = new Panel(seat);
    this.#fullscreen = new Fullscreen(frame, () => this.refresh(), signal);
    this.#input = new BoardInput(canvas, frame, send, (x, y) => this.#copy.holds(x, y), signal);
    const game = {
      site: seat.site,
      send,
      sendFile: link.sendFile.bind(link),
      takesPhotos: () => !!seat.gameNamed(this.state.game)?.takesPhotos,
      sharing: this.#sharing,
      withAddress: (/** @type {string} */ result) => this.#withAddress(result),
      toggleFullscreen: () => this.#fullscreen.toggle(),
      onCopied: (/** @type {HTMLElement} */ button) => {
        button.dataset.done = seat.look().text("copied");
        button.onanimationend = () => delete button.dataset.done;
        this.panel.announce(button.dataset.done);
      },
    };
    connectControls(frame, game, signal);
    guardDoubleTaps(frame, signal);
    frame.addEventListener("pointerup", () => this.#speaker.wake(), { signal });
    signal.addEventListener("abort", () => this.#speaker.close());
  }

  get state() {
    return this.#copy.state;
  }

  /** Tells Python of a new size, theme or language. */
  refresh() {
    this.panel.fitLine();
    const before = this.#sentView;
    const view = this.measure();
    if (this.#sentView !== before) this.#seat.link.send({ type: "View", ...view });
  }

  /** Sizes the canvas to whole CSS px, so that its pixels meet the screen's, and gives Python's `View`. */
  measure() {
    const { frame, stage, canvas } = this.#seat;
    const { theme, lang, isStill, attribute } = this.#seat.look();
    const fillsPage = !!attribute("data-fills-page");
    this.#input.hasPage = frame.classList.toggle("full", fillsPage || this.#fullscreen.isOn);
    const [width, height] = [stage.clientWidth, stage.clientHeight].map((side) =>
      Math.max(SMALLEST_SIDE, side),
    );
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const setting = {
      density: devicePixelRatio,
      reduced_motion: isStill,
      in_page: true,
      fills_page: fillsPage,
      accent: frame.dataset.accent ?? "",
      shares_files: sharesFiles(),
      safari: safariKind(),
    };
    const view = { width, height, theme, lang, fullscreen: this.#fullscreen.isOn, ...setting };
    this.#sentView = JSON.stringify(view);
    return view;
  }

  /** @param {string} result */
  #withAddress(result) {
    return withAddress(result, this.#seat.look().attribute("permalink"));
  }

  async #showReward() {
    const shown = await this.#seat.reward.show();
    if (!shown || this.state.phase !== "won") return;
    this.panel.announce(this.#seat.look().text("reward"));
    this.panel.pointDown(this.#seat.look().text("reward"), async () => {
      if (this.#fullscreen.isOn) await this.#fullscreen.toggle();
      shown.scrollIntoView({ block: "nearest", behavior: this.#seat.look().isStill ? "auto" : "smooth" });
    });
  }

  /** @param {Signal} cue */
  async #drawVector({ ticket, url, longest }) {
    this.#seat.link.send({ type: "VectorDrawn", ticket, image: await drawVector(url, longest) });
  }

  /** @param {FrameChanges} changes */
  present(changes) {
    const { panel, grabs, gestures, cursor, cues } = changes;
    if (panel) this.panel.update(panel, this.#seat.look());
    if (grabs) this.#input.grabs = grabs;
    if (gestures) this.#input.takeGestures(gestures);
    if (cursor) this.#seat.canvas.style.cursor = cursor;
    for (const fields of [changes.state, changes.values])
      if (fields?.share) Object.assign(fields, { share: this.#withAddress(String(fields.share)) });
    this.#copy.take(changes);
    this.#sharing.follow(this.state.phase === "won");
    for (const cue of cues ?? []) {
      if (cue.type === "Announce") this.panel.announce(cue.text);
      else if (cue.type === "Sound") this.#speaker.play(cue.notes);
      else if (cue.type === "Vibrate") vibrate(cue.milliseconds);
      else if (cue.type === "Download") saveFile(cue.filename, cue.text);
      else if (cue.type === "Thumbnail") this.panel.showThumbnail(cue.name, cue.image);
      else if (cue.type === "ShareCard") this.#sharing.takeCard(cue, this.#seat.frame);
      else if (cue.type === "FetchSaves") this.#seat.link.fetchSaves(cue);
      else if (cue.type === "KeepStorage") keepStorage();
      else if (cue.type === "ShowReward") this.#showReward();
      else if (cue.type === "DrawVector") this.#drawVector(cue);
    }
  }
}
