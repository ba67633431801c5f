// The page's side of a running game: its panel, its input, and cues such as sound and sharing.
// This file loads beside the runtime, so that a poster alone stays light.

import { connectControls } from "./input/controls.js";
import { Speaker, isInApp, keepStorage, safariKind, saveFile, vibrate } from "./panel/device.js";
import { adopt, make, styleSheet } from "./dom.js";
import { Fullscreen } from "./panel/fullscreen.js";
import { BoardInput } from "./input/board-input.js";
import { Panel } from "./panel/panel.js";
import { Sharing, withAddress } from "./panel/sharing.js";
import { StateCopy } from "./engine/state.js";
import { guardDoubleTaps } from "./input/double-tap.js";
import { drawSvg } from "./engine/draw-svg.js";
import { isForeign } from "./site.js";

// The canvas's size in px while the element has none, as under `display: none`.
const SMALLEST_SIDE = 120;
const STYLES = styleSheet(LIGHTPLAY_PANEL_STYLES);

export class LiveGame {
  panel;
  #copy = new StateCopy();
  #speaker = new Speaker();
  #sentView = "";
  /** Blobs, which a browser can keep on the disk. @type {Blob[]} */
  #downloadParts = [];
  #context;
  #fullscreen;
  #input;
  #sharing;

  /** @param {RunContext} context */
  constructor(context) {
    const { frame, canvas, channel, signal } = (this.#context = context);
    const send = (/** @type {GameMessage} */ event) => channel.send(event);
    adopt(frame, STYLES);
    this.panel = new Panel(context);
    this.#sharing = new Sharing(context);
    this.#fullscreen = new Fullscreen(frame, () => this.refresh(), signal);
    this.#input = new BoardInput(canvas, frame, send, (x, y) => this.#copy.holds(x, y), signal);
    const game = {
      site: context.site,
      send,
      sendFile: channel.sendFile.bind(channel),
      takesPhotos: () => !!context.gameNamed(this.state.game)?.takesPhotos,
      sharing: this.#sharing,
      withAddress: (/** @type {string} */ result) => this.#withAddress(result),
      toggleFullscreen: () => this.#fullscreen.toggle(),
      leaveFullscreen: () => this.#fullscreen.isOn && this.#fullscreen.toggle(),
      onCopied: (/** @type {HTMLElement} */ button) => {
        button.dataset.done = context.env().text("copied");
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
    if (this.#sentView !== before) this.#context.channel.send({ type: "View", ...view });
  }

  /** Sizes the canvas to whole CSS px, so that its pixels meet the screen's, and gives Python's `View`. */
  measure() {
    const { frame, stage, canvas } = this.#context;
    const { theme, lang, prefersReducedMotion, attribute } = this.#context.env();
    const fillsPage = !!attribute("data-fills-page");
    this.#input.fillsPage = frame.classList.toggle("full", fillsPage || this.#fullscreen.isOn);
    const [width, height] = [stage.clientWidth, stage.clientHeight].map((side) =>
      Math.max(SMALLEST_SIDE, side),
    );
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const setting = {
      density: devicePixelRatio,
      reduced_motion: prefersReducedMotion,
      in_page: true,
      lacks_games_page: isForeign(this.#context.site),
      fills_page: fillsPage,
      accent: frame.dataset.accent ?? "",
      is_touch_only: !matchMedia("(any-hover: hover)").matches,
      has_share_sheet: !!navigator.share,
      is_in_app: isInApp(),
      safari: isForeign(this.#context.site) ? "" : safariKind(),
    };
    const view = { width, height, theme, lang, fullscreen: this.#fullscreen.isOn, ...setting };
    this.#sentView = JSON.stringify(view);
    return view;
  }

  /** @param {string} result */
  #withAddress(result) {
    return withAddress(result, this.#context.env().attribute("permalink"));
  }

  async #showReward() {
    const shown = await this.#context.reward.show();
    if (!shown || this.state.phase !== "won") return;
    this.panel.announce(this.#context.env().text("reward"));
    this.panel.showRewardButton(this.#context.env().text("reward"), async () => {
      if (this.#fullscreen.isOn) await this.#fullscreen.toggle();
      shown.scrollIntoView({
        block: "nearest",
        behavior: this.#context.env().prefersReducedMotion ? "auto" : "smooth",
      });
    });
  }

  /** Without its card the screen still has the line and its buttons. @param {GameMessage} cue */
  #showCard(cue) {
    const failure = () => make("p", "", [this.#context.env().text("card")], { role: "alert" });
    this.#sharing
      .makeCard(cue)
      .catch(failure)
      .then((card) => this.panel.showCard(card));
  }

  /** @param {GameMessage} cue */
  #download({ filename, text, is_last: isLast }) {
    this.#downloadParts.push(new Blob([text]));
    if (isLast) saveFile(filename, new Blob(this.#downloadParts.splice(0), { type: "application/json" }));
  }

  /** @param {GameMessage} cue */
  async #drawSvg({ ticket, url, longest }) {
    this.#context.channel.send({ type: "VectorDrawn", ticket, image: await drawSvg(url, longest) });
  }

  /** @param {FrameChanges} changes */
  present(changes) {
    const { panel, grabs, gestures, cursor, cues } = changes;
    if (panel) this.panel.update(panel, this.#context.env());
    if (grabs) this.#input.grabs = grabs;
    if (gestures) this.#input.takeGestures(gestures);
    if (cursor) this.#context.canvas.style.cursor = cursor;
    for (const fields of [changes.state, changes.values])
      if (fields?.share) Object.assign(fields, { share: this.#withAddress(String(fields.share)) });
    this.#copy.take(changes);
    for (const cue of cues ?? []) {
      if (cue.type === "Announce") this.panel.announce(cue.text);
      else if (cue.type === "Sound") this.#speaker.play(cue.notes);
      else if (cue.type === "Vibrate") vibrate(cue.milliseconds);
      else if (cue.type === "Download") this.#download(cue);
      else if (cue.type === "Thumbnail") this.panel.showThumbnail(cue.name, cue.image);
      else if (cue.type === "ShareCard") this.#showCard(cue);
      else if (cue.type === "FetchSaves") this.#context.channel.fetchSaves(cue);
      else if (cue.type === "KeepStorage") keepStorage();
      else if (cue.type === "ShowReward") this.#showReward();
      else if (cue.type === "DrawVector") this.#drawSvg(cue);
    }
  }
}
