// Shows Python's panel model around the canvas, and keeps the focus in a sensible place.

import { IS_GPU_UNSAFE } from "../../shared/canvas.js";
import { focusedInRoot, icon, make } from "../dom.js";
import { dialogCard, showButtons, statBox } from "./widgets.js";

// A screen reader may still be reading the lines before the newest.
const SPOKEN_LINES = 3;
// Where the message has no row of its own, it gives the title its place back after this long.
const READ_MS = 8000;
// The text until Python sends some, so that the browser loads the fonts meanwhile.
const BLANK = "\u00a0";

export class Panel {
  #title = make("div", "title", [BLANK]);
  #subtitle = make("div", "subtitle", [BLANK]);
  #stats = make("dl", "stats");
  #corner = make("div", "corner");
  #message = make("p", "", [BLANK], { id: "message" });
  #action = make("div", "action");
  #line = make("div", "line", [this.#message, this.#action]);
  #tools = make("div", "tools");
  #description = make("div", "unseen", [], { id: "description" });
  #speech = make("div", "unseen", [], { role: "log", "aria-live": "polite" });
  #overlay = make("div", "overlay");
  #race = make("div", "race", [make("i", "own"), make("i", "rival")], { hidden: "", "aria-hidden": "true" });
  #notice = make("p", "notice");
  /** What had the focus when a sheet opened. @type {Element | null} */
  #opener = null;
  /** @type {PanelDialog | null} */
  #dialog = null;
  /** Of the open dialog, by name. @type {Map<string, ImageData>} */
  #thumbnails = new Map();
  /** The picture of the open dialog's share card. @type {HTMLElement | undefined} */
  #card;
  /** @type {HTMLElement | undefined} */
  #reward;
  #reading = 0;
  #root;
  #stage;
  #canvas;

  /** @param {RunContext} context */
  constructor({ frame, layout, stage, canvas, signal }) {
    this.#root = layout;
    this.#stage = stage;
    this.#canvas = canvas;
    canvas.setAttribute("aria-describedby", "message description");
    stage.before(make("div", "titles", [this.#title, this.#subtitle]), this.#stats, this.#corner);
    stage.after(this.#race, this.#description, this.#line, this.#tools, this.#overlay, this.#speech);
    frame.addEventListener("keydown", (event) => this.#keepTabInSheet(event), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#reading));
  }

  /** @param {Partial<PanelModel>} changes @param {Environment} env */
  update(changes, env) {
    const { title, subtitle, stats, corner, message, action, tools, description, dialog, notice } = changes;
    const statCount = this.#stats.childElementCount;
    const hadFocus = this.#root.contains(focusedInRoot(this.#root));
    if (title !== undefined) this.#canvas.setAttribute("aria-label", (this.#title.textContent = title));
    if (subtitle !== undefined) this.#subtitle.textContent = subtitle;
    if (message !== undefined) this.#message.textContent = message;
    if (description !== undefined) this.#description.textContent = description;
    if (notice !== undefined) this.#notice.textContent = notice;
    if (stats) this.#stats.replaceChildren(...stats.map(statBox));
    if (changes.race !== undefined) this.#showRace(changes.race);
    if (corner) showButtons(this.#corner, corner, env);
    if (tools) showButtons(this.#tools, tools, env);
    if (action !== undefined) showButtons(this.#action, action ? [action] : [], env);
    if (action !== undefined) this.#root.classList.toggle("has-action", !!action);
    if (changes.is_warning !== undefined) this.#root.classList.toggle("warning", changes.is_warning);
    if (message !== undefined) this.renewLine();
    else if (action !== undefined || (stats && stats.length !== statCount)) this.fitLine();
    const wasSheet = this.#dialog?.style === "sheet";
    if (!wasSheet) this.#opener = focusedInRoot(this.#root);
    if (dialog !== undefined) this.#showDialog(dialog, env, hadFocus);
    // A menu that was only closed gives the focus back to its opener. After a choice, the board gets it.
    const wasDismissed = wasSheet && !this.#dialog && !title && !subtitle && !description && !message;
    if (hadFocus && wasDismissed && this.#opener instanceof HTMLElement)
      this.#opener.focus({ preventScroll: true });
    const focused = focusedInRoot(this.#root);
    if (hadFocus && (!focused || focused.matches(".idle:not(:focus-visible)"))) this.focus();
  }

  /** @param {PanelModel["race"]} race */
  #showRace(race) {
    this.#race.hidden = !race;
    ["own", "rival"].forEach((name, at) =>
      this.#race.style.setProperty(`--${name}`, String(race?.[at] ?? 0)),
    );
  }

  renewLine() {
    const { classList } = this.#root;
    classList.toggle("telling", !!this.#message.textContent?.trim());
    clearTimeout(this.#reading);
    this.#reading = setTimeout(() => classList.contains("warning") || classList.remove("telling"), READ_MS);
    this.fitLine();
  }

  /** A message too long for its room first gets smaller, and then takes the room of the figures. */
  fitLine() {
    this.#root.classList.remove("tight", "tighter");
    for (const step of ["tight", "tighter"])
      if (this.#message.scrollHeight > this.#message.clientHeight + 1) this.#root.classList.add(step);
  }

  /** @param {string} name @param {ImageData} image */
  showThumbnail(name, image) {
    this.#thumbnails.set(name, image);
    this.#paintThumbnails(name);
  }

  /** @param {HTMLElement | undefined} card */
  showCard(card) {
    const holder = this.#overlay.querySelector(".picture");
    this.#card = holder ? card : undefined;
    if (!holder || !card) return;
    if (!card.matches("p"))
      card.setAttribute(
        card.matches("img") ? "alt" : "aria-label",
        this.#dialog?.sections[0].buttons[0].label ?? "",
      );
    holder.replaceChildren(card);
  }

  /** @param {string} [renewed] */
  #paintThumbnails(renewed) {
    for (const canvas of this.#overlay.querySelectorAll("canvas")) {
      const image = this.#thumbnails.get(canvas.dataset.name ?? "");
      if (!image || (canvas.width && canvas.dataset.name !== renewed)) continue;
      Object.assign(canvas, { width: image.width, height: image.height });
      canvas.getContext("2d", { willReadFrequently: IS_GPU_UNSAFE })?.putImageData(image, 0, 0);
    }
  }

  /** A button at the end of the result. It is removed with that. @param {string} text @param {() => void} onPress */
  showRewardButton(text, onPress) {
    const button = make("button", "to-reward primary", [text, icon("M12 5v14M6 13l6 6l6-6")], {
      type: "button",
    });
    button.onclick = () => {
      button.remove();
      this.#reward = undefined;
      onPress();
    };
    this.#reward = button;
    if (this.#dialog?.style === "result") this.#overlay.querySelector(".body")?.append(button);
  }

  /** @param {string} text */
  announce(text) {
    this.#speech.append(make("div", "", [text]));
    if (this.#speech.childElementCount > SPOKEN_LINES) this.#speech.firstElementChild?.remove();
  }

  /** @param {string} [command] the button to prefer */
  focus(command) {
    const buttons = [...this.#overlay.querySelectorAll("button")].filter((each) => !each.matches(".idle"));
    const target =
      buttons.find((button) => button.dataset.command === command) ??
      buttons.find((button) =>
        button.matches('.primary, .tiles > [aria-pressed="true"], .trail > [aria-pressed="true"]'),
      ) ??
      buttons.find((button) => button.matches('.paths > [aria-pressed="true"]')) ??
      buttons.find((button) => !button.matches(".close")) ??
      buttons[0];
    (target ?? this.#canvas).focus({ preventScroll: true });
    if (target) this.#scrollToButton(target);
    // After a win by keyboard, the next key acts on a button that may be below the fold.
    if (this.#dialog?.style === "result" && !this.#root.closest(".pointing"))
      target?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #keepTabInSheet(event) {
    if (event.key !== "Tab" || this.#dialog?.style !== "sheet") return;
    event.preventDefault();
    const all = /** @type {HTMLElement[]} */ ([
      ...this.#overlay.querySelectorAll("button, textarea, [tabindex]"),
    ]);
    const stops = all.filter((stop) => stop.tabIndex >= 0 || stop === focusedInRoot(this.#root));
    const at = stops.findIndex((stop) => stop === focusedInRoot(this.#root));
    const next = stops.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % stops.length);
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: "nearest" });
  }

  /** Scrolls the dialog, and never the page. @param {HTMLElement} button */
  #scrollToButton(button) {
    const body = button.closest(".body");
    if (!body) return;
    const [inner, outer] = [button, body].map((element) => element.getBoundingClientRect());
    if (inner.bottom > outer.bottom || inner.top < outer.top)
      body.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }

  /** @param {PanelDialog | null} dialog @param {Environment} env @param {boolean} hadFocus */
  #showDialog(dialog, env, hadFocus) {
    const isSame = dialog?.title === this.#dialog?.title;
    // While a dialog was still empty, its Close button had the focus only because it was the only one.
    const wasChosen = isSame && this.#dialog?.sections.length;
    const command = wasChosen ? focusedInRoot(this.#root)?.getAttribute("data-command") : null;
    const scrolled = isSame ? this.#overlay.querySelector(".body")?.scrollTop : 0;
    const style = dialog?.style ?? "";
    const pasted = isSame ? this.#overlay.querySelector("textarea") : null;
    const buttons = dialog?.sections.flatMap((section) => section.buttons) ?? [];
    const named = new Set(buttons.flatMap(({ icon, command }) => [icon, command]));
    for (const name of this.#thumbnails.keys())
      if (!isSame || !named.has(name)) this.#thumbnails.delete(name);
    if (this.#dialog?.style === "result" && style !== "result") this.#reward = undefined;
    this.#dialog = dialog;
    this.#root.dataset.dialog = style;
    for (const kind of ["card", "cards", "footer", "preview"])
      this.#overlay.classList.toggle(`with-${kind}`, !!dialog?.sections.some(({ style }) => style === kind));
    this.#overlay.replaceChildren(...(dialog ? [dialogCard(dialog, env)] : []));
    this.#overlay.querySelector(".head")?.after(this.#notice);
    if (this.#reward && style === "result") this.#overlay.querySelector(".body")?.append(this.#reward);
    if (pasted) this.#overlay.querySelector("textarea")?.replaceWith(pasted);
    this.#paintThumbnails();
    this.showCard(isSame ? this.#card : undefined);
    this.#overlay.querySelector(".body")?.scrollTo(0, scrolled ?? 0);
    this.#corner.toggleAttribute("inert", style === "sheet");
    this.#stage.toggleAttribute("inert", style === "sheet" || style === "cover");
    for (const row of [this.#tools, this.#line]) row.toggleAttribute("inert", !!dialog);
    // A clock that runs out must not take the focus from the blog's comment box.
    if (hadFocus) this.focus(command ?? undefined);
  }
}
