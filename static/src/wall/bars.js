// What lies round the wall's pictures: its title, search and filter, the rail of years, and each year's head.

import { focusedInRoot, icon, make } from "../page/dom.js";
import { OWN } from "./library.js";
import { monthName } from "./texts.js";

/** @typedef {import("./texts.js").Text} Text */
/** @typedef {import("./layout.js").Year} Year */

export const FILTERS = ["all", "untouched", "begun", "solved"];
const LENS = "M17 10.5a6.5 6.5 0 0 1-13 0a6.5 6.5 0 0 1 13 0zM15.5 15.5L20 20";

/** @param {number} share from 0 to 1 */
function meter(share) {
  const bar = make("i", share === 1 ? "meter whole" : "meter");
  bar.style.setProperty("--share", String(share));
  return bar;
}

/** @param {string} label @param {() => void} onPress */
export function button(label, onPress) {
  return Object.assign(make("button", "", [label], { type: "button" }), { onclick: onPress });
}

/** The buttons of years and months are made anew at each change, which must not cost the reader their place.
 * @param {HTMLElement} frame @param {() => void} change */
export function keepFocus(frame, change) {
  const jump = focusedInRoot(frame)?.getAttribute("data-jump");
  change();
  if (jump)
    /** @type {HTMLElement?} */ (frame.querySelector(`[data-jump="${jump}"]`))?.focus({
      preventScroll: true,
    });
}

/** @param {Year} year @param {Year[]} years all of them @param {Text} text */
function nameOf({ name }, years, text, form = "") {
  const isAlone = years.every((year) => !Number(year.name));
  return name === OWN ? text(`own${form}`) : name || text(isAlone ? "pictures" : `undated${form}`);
}

export class Bars {
  filter = FILTERS[0];
  #title = make("div", "name");
  #total = make("div", "note");
  #field = make("input", "", [], { type: "search", enterkeyhint: "search", autocomplete: "off" });
  #filters = make("div", "filters", [], { role: "group" });
  top = make("div", "top", [
    make("div", "titles", [this.#title, this.#total]),
    make("label", "search", [icon(LENS), this.#field]),
    this.#filters,
  ]);
  rail = make("div", "rail", [], { role: "group" });
  #onJump;

  /** @param {() => void} onChoice of a filter or of words @param {(place: number) => void} onJump */
  constructor(onChoice, onJump) {
    this.#onJump = onJump;
    this.#field.oninput = onChoice;
    // To a theme's shortcuts, a key in a shadow tree seems to be typed in no field.
    for (const type of ["keydown", "keyup"])
      this.#field.addEventListener(type, (event) => event.stopPropagation());
    const choose = (/** @type {string} */ filter) => () => ((this.filter = filter), onChoice());
    this.#filters.append(...FILTERS.map((filter) => button("", choose(filter))));
  }

  get query() {
    return this.#field.value;
  }

  /** @param {Year[]} years all of them @param {Year[]} shown @param {(year: Year) => number} solvedIn @param {Text} text */
  show(years, shown, solvedIn, text) {
    const [solved, count] = [years.reduce((sum, year) => sum + solvedIn(year), 0), years.at(-1)?.end];
    this.#title.textContent = text("collection");
    this.#total.textContent = !solved
      ? text("invitation")
      : years.length > 1
        ? text("count", solved, count)
        : "";
    this.#field.placeholder = text("search");
    for (const [element, key] of /** @type {const} */ ([
      [this.#field, "search"],
      [this.#filters, "show"],
      [this.rail, "years"],
    ]))
      element.setAttribute("aria-label", text(key));
    [...this.#filters.children].forEach((each, at) => {
      each.textContent = text(FILTERS[at]);
      each.setAttribute("aria-pressed", String(FILTERS[at] === this.filter));
    });
    const stops = shown.map((year) => {
      const stop = this.#jumpButton("year", nameOf(year, years, text, ".short"), year.start);
      stop.dataset.year = year.name;
      stop.append(meter(solvedIn(year) / (year.end - year.start)));
      return stop;
    });
    this.rail.replaceChildren(...stops);
  }

  /** @param {string} kind @param {string} label @param {number} place */
  #jumpButton(kind, label, place) {
    const made = button(label, () => this.#onJump(place));
    made.dataset.jump = `${kind} ${place}`;
    return made;
  }

  /** @param {string} name of the year that is in view */
  markYear(name) {
    for (const stop of this.rail.querySelectorAll("button"))
      if (stop.matches("[aria-current]") !== (stop.dataset.year === name)) {
        if (stop.dataset.year === name) stop.setAttribute("aria-current", "true");
        else stop.removeAttribute("aria-current");
      }
  }

  /** @param {Year} year @param {Year[]} years all of them @param {number} solved @param {string} lang @param {Text} text */
  headOf(year, years, solved, lang, text) {
    const count = year.end - year.start;
    const months = year.months.map(([month, start]) =>
      this.#jumpButton("month", monthName(month, lang), start),
    );
    return make("div", "year", [
      make("div", "line", [
        make("span", "name", [nameOf(year, years, text)], { role: "heading", "aria-level": "3" }),
        meter(solved / count),
        make("span", "note", [text("count", solved, count)]),
      ]),
      make("div", "months", months),
    ]);
  }
}
