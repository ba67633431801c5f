// What stands in for a game until it runs: a poster, the game's name and a status.

import { make } from "../dom.js";
import { posterGameOf, gameNamed } from "../games.js";
import { pageText } from "../texts.js";
import { Status } from "./status.js";

// The worker's first picture reaches the canvas later than its report does, so the poster stays under it for a while.
const UNDERLAY_MS = 2000;

/** @param {string} src @param {string} [className] */
const image = (src, className = "") => make("img", className, [], { loading: "lazy", alt: "", src });

export class Cover {
  root = make("div", "cover");
  /** Whether the poster is of this very puzzle, and so better than a game that is still loading. */
  showsPuzzle = false;
  #poster = make("div", "poster");
  #title = make("div", "name");
  #source = "";

  /** @param {() => void} onTap */
  constructor(onTap) {
    this.status = new Status(onTap);
    this.root.append(this.#poster, this.#title, this.status.root);
    this.#poster.onclick = onTap;
  }

  /** @param {string} game @param {Environment} env */
  render(game, env) {
    this.#showPoster(game, env);
    const title = gameNamed(game)?.title[env.lang === "zh" ? 1 : 0];
    this.#title.textContent = title ?? pageText(env.lang, "lightplay");
    this.status.setTitle(this.#title.textContent, env.lang);
  }

  /** The author's poster, else the picture that a site's build prepared, else the game's general one.
   * @param {string} game @param {Environment} env */
  #showPoster(game, { theme, attribute, poster }) {
    const authors = (theme === "light" && attribute("poster-light")) || attribute("poster");
    const source = authors || attribute("data-preview") || poster(game);
    if (source === this.#source) return;
    this.#source = source;
    this.showsPuzzle = !authors && source !== poster(game);
    const isPhoto = this.showsPuzzle && gameNamed(game)?.takesPhotos;
    const picture = image(source, isPhoto ? "photo" : "");
    const widest = this.showsPuzzle && attribute("data-preview-width");
    if (widest) picture.style.maxWidth = `${widest}px`;
    picture.onerror = () => {
      if (source !== this.#source) return;
      this.showsPuzzle = false;
      this.#poster.replaceChildren(image(poster(game)));
    };
    this.#poster.replaceChildren(...(isPhoto ? [image(source, "blurred")] : []), picture);
    this.#poster.style.background = posterGameOf(game).backdrop;
  }

  /** Leaves the poster under the canvas, which the styles then fade in. @param {HTMLElement} stage
   * @param {AbortSignal} signal ends the timer, which would hold a removed game's nodes */
  reveal(stage, signal) {
    const underlay = make("div", "underlay", [...this.#poster.children]);
    underlay.style.background = this.#poster.style.background;
    stage.prepend(underlay);
    const timer = setTimeout(() => underlay.remove(), UNDERLAY_MS);
    signal.addEventListener("abort", () => clearTimeout(timer));
    this.root.remove();
    // A game that is parked needs its poster again.
    this.#source = "";
  }
}
