// The parts of the panel model, as elements.

import { webAddress } from "../../shared/album.js";
import { icon, make } from "../dom.js";

const STAR = "M12 2.5l2.9 6.1l6.6.9l-4.8 4.6l1.2 6.6L12 17.5l-5.9 3.2l1.2-6.6L2.5 9.5l6.6-.9z";
const TICK = "M5 12.5l4.5 4.5L19 7";
const CROSS = "M6 6l12 12M18 6L6 18";

/** @param {number} count @param {Environment} env */
function starRow(count, env) {
  const stars = [0, 1, 2].map((index) => icon(STAR, index < count ? "earned" : ""));
  return make("span", "stars", stars, { role: "img", "aria-label": env.text("stars", count) });
}

/** @param {string} colour */
function swatch(colour) {
  const dot = make("i", "swatch");
  dot.style.background = colour;
  return dot;
}

/** @param {string} name */
const thumbnail = (name) => make("canvas", "", [], { "data-name": name, width: "0", height: "0" });

/** Makes an element show a button. Reusing the element keeps its focus and a press in progress.
 * @param {PanelButton} button @param {Environment} env @param {HTMLButtonElement} [element] */
export function showButton(button, env, element = make("button", "", [], { type: "button" })) {
  element.classList.toggle("primary", button.primary);
  element.classList.toggle("idle", button.is_hidden);
  element.dataset.command = button.command;
  element.title = button.label;
  // Not `disabled`, which would drop the focus when the last move is undone.
  element.setAttribute("aria-disabled", String(!button.enabled));
  if (button.pressed === null) element.removeAttribute("aria-pressed");
  else element.setAttribute("aria-pressed", String(button.pressed));
  const parts = [
    button.swatch ? swatch(button.swatch) : button.outline && icon(button.outline),
    make("span", "label", [button.label]),
    button.note && make("span", "note", [button.note]),
    button.stars !== null && starRow(button.stars, env),
  ];
  element.replaceChildren(...parts.filter((part) => part instanceof Element));
  return element;
}

/** @param {HTMLElement} row @param {PanelButton[]} buttons @param {Environment} env */
export function showButtons(row, buttons, env) {
  const present = [...row.querySelectorAll("button")];
  for (const spare of present.slice(buttons.length)) spare.remove();
  buttons.forEach((button, index) => {
    const element = showButton(button, env, present[index]);
    if (!present[index]) row.append(element);
  });
}

/** @param {PanelModel["stats"][number]} stat */
export const statBox = ({ label, value, urgent }) =>
  make("div", urgent ? "stat urgent" : "stat", [make("dt", "", [label]), make("dd", "", [value])]);

/** @param {PanelButton} play @param {PanelButton} corner @param {Environment} env */
function shelfSlot(play, corner, env) {
  const card = showButton(play, env);
  card.prepend(thumbnail(play.icon));
  return make("div", "slot", [card, showButton(corner, env)]);
}

/** @param {PanelButton} entry */
const legendEntry = ({ icon: name, outline, label, note }) =>
  make("div", "entry", [
    outline ? icon(outline) : thumbnail(name),
    make("p", "", [make("b", "", [label]), " ", make("span", "note", [note])]),
  ]);

/** A theme's router is kept out of it, since it would leave a dialog over the next post. @param {PanelButton} button */
function postLink({ command, label, outline = "" }) {
  const link = make("a", "", [make("span", "", [label]), icon(outline)], { target: "_top" });
  link.href = webAddress(command.replace("host:visit:", ""), document.baseURI);
  link.onclick = (event) => event.stopPropagation();
  return link;
}

/** @param {PanelDialog["sections"][number]} section @param {Environment} env */
function sectionBox({ buttons, heading, style }, env) {
  /** @returns {HTMLElement | HTMLElement[]} */
  const show = (/** @type {PanelButton} */ button, /** @type {number} */ index) => {
    if (style === "preview") return [thumbnail(button.icon), make("p", "", [button.label])];
    if (style === "card") return [make("div", "picture"), make("p", "note", [button.note])];
    if (style === "source") return postLink(button);
    if (style === "legend") return legendEntry(button);
    if (style === "keys") return [make("kbd", "", [button.label]), make("span", "", [button.note])];
    if (!button.command) return make("div", "caption", [button.label]);
    const element = showButton(button, env);
    if (style === "shelf") return index % 2 ? [] : shelfSlot(button, buttons[index + 1], env);
    if (button.command === "host:paste" && heading)
      return [make("textarea", "", [], { "aria-label": heading, rows: "3", spellcheck: "false" }), element];
    if (!button.enabled) element.tabIndex = -1;
    if (style === "gallery" && !button.outline) {
      element.prepend(thumbnail(button.icon));
      element.querySelector(".note")?.prepend(icon(TICK));
    }
    if (style === "ranks") element.prepend(make("b", "place", [button.icon], { "data-place": button.icon }));
    if (style === "picks") element.prepend(thumbnail(button.icon));
    if (style === "calendar" && button.stars !== null) element.prepend(thumbnail(button.command));
    if (style === "trail") {
      element.prepend(thumbnail(button.command));
      element.classList.toggle("won", button.stars !== null || button.icon === "check");
    }
    if (style === "cards") element.prepend(make("img", "", [], { src: env.poster(button.icon), alt: "" }));
    return element;
  };
  const group = make(
    "div",
    style === "card" ? "share-card" : style,
    buttons.flatMap(show),
    heading ? { role: "group", "aria-label": heading } : {},
  );
  if (style === "gallery") group.classList.toggle("alone", !buttons[0].enabled && !buttons.at(-1)?.enabled);
  return make("div", `section of-${style}`, [
    heading && make("div", "heading", [heading], { "aria-hidden": "true" }),
    group,
  ]);
}

/** @param {PanelDialog} dialog @param {Environment} env */
export function dialogCard(dialog, env) {
  const closer = { type: "button", "data-command": "close", "aria-label": env.text("close") };
  const head = make("div", "head", [
    make("div", "name", [dialog.title]),
    dialog.stars !== null && starRow(dialog.stars, env),
    dialog.style === "sheet" && make("button", "close", [icon(CROSS)], closer),
  ]);
  const parts = [
    dialog.caption && make("p", "words", [dialog.caption]),
    ...dialog.lines.map((line) => make("p", "", [line])),
    dialog.code && make("pre", "", [dialog.code]),
    ...dialog.sections.map((section) => sectionBox(section, env)),
  ];
  const body = make("div", "body", parts);
  // Text with no button in it must still scroll by keyboard.
  if (!body.querySelector("button, a")) body.tabIndex = 0;
  const role = { role: "dialog", "aria-label": dialog.title, "aria-modal": String(dialog.style === "sheet") };
  return make("div", "card", [head, body], { ...role, part: "dialog" });
}
