// The panel's colours: the theme's, or an author's `--lightplay-NAME`, with text that can be read on them.

/** @typedef {number[]} Rgb */

const READABLE = 4.5; // the contrast that WCAG asks of text
const VISIBLE = 3; // and of marks

/** @param {string} hex @returns {Rgb} */
const parse = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
/** @param {Rgb} colour */
const hexOf = (colour) => `#${colour.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;
/** @param {string} from @param {string} to @param {number} share */
const mix = (from, to, share) => hexOf(parse(from).map((part, at) => part + (parse(to)[at] - part) * share));

/** @param {string} one @param {string} other */
export function contrast(one, other) {
  const [a, b] = [one, other].map((hex) => {
    const [red, green, blue] = parse(hex).map((part) =>
      part < 11 ? part / 3295 : ((part + 14) / 269) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

/** The first of `inks` with enough contrast on `paper`, else black or white. @param {string} paper @param {number} least @param {string[]} inks */
const firstOn = (paper, least, ...inks) =>
  [...inks, "#000000"].find((ink) => ink && contrast(ink, paper) >= least) ?? "#ffffff";

/** @param {string} theme @param {Record<string, string>} own the author's, each #rrggbb or empty */
export function panelColours(theme, own) {
  const { dark, light } = LIGHTPLAY_PALETTES;
  const paper = own.background || own.surface;
  const isDark = paper
    ? contrast(paper, dark.text) > contrast(paper, light.text)
    : own.text
      ? contrast(own.text, dark.background) > contrast(own.text, light.background)
      : theme === "dark";
  const usual = isDark ? dark : light;
  const background = own.background || usual.background;
  const surface =
    own.surface || (own.background ? mix(background, "#ffffff", isDark ? 0.07 : 0.5) : usual.surface);
  const accent = own.accent || usual.accent;
  /** @type {Record<string, string>} */
  const colours = {
    background,
    surface,
    accent,
    "on-accent": firstOn(accent, READABLE, own["on-accent"], dark.background),
    border: own.border || (own.background ? mix(background, usual.text, 0.16) : usual.border),
    danger: firstOn(background, READABLE, usual.danger),
    shade: `${dark.background}b0`,
  };
  for (const [prefix, under] of Object.entries({ "": background, "surface-": surface })) {
    const text = firstOn(under, READABLE, own.text, usual.text, dark.text, light.text);
    colours[`${prefix}text`] = text;
    colours[`${prefix}muted`] = firstOn(under, READABLE, own.muted, usual.muted, text);
    colours[`${prefix}mark`] = firstOn(under, VISIBLE, own.accent, usual.mark, text);
  }
  return { isDark, colours };
}

/** @param {string} computed a colour as a style sheet has resolved it */
export function rgbaOf(computed) {
  let parts = computed.match(/[\d.]+/g)?.map(Number) ?? [];
  // Such as oklch(). The plain kind is not read from a pixel, which may be noise.
  const context = !computed.startsWith("rgb") && document.createElement("canvas").getContext("2d");
  if (context) {
    Object.assign(context, { fillStyle: computed }).fillRect(0, 0, 1, 1);
    parts = [...context.getImageData(0, 0, 1, 1).data].map((part, at) => (at < 3 ? part : part / 255));
  }
  return { hex: hexOf(parts.slice(0, 3)), alpha: parts[3] ?? 1 };
}

/** As #rrggbb, or empty. What is translucent is taken to lie on the theme's background.
 * @param {HTMLElement} frame @param {string} name @param {string} theme */
function authorsColour(frame, name, theme) {
  const written = getComputedStyle(frame).getPropertyValue(`--lightplay-${name}`).trim();
  const context =
    written && CSS.supports("color", written) && document.createElement("canvas").getContext("2d");
  if (!context) return "";
  for (const colour of [LIGHTPLAY_PALETTES[theme].background, written]) {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
  }
  // Reading a pixel gives noise where the browser resists fingerprinting.
  const read = String(context.fillStyle);
  return read.startsWith("#") ? read : hexOf([...context.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
}

/** @param {HTMLElement} frame @param {string} theme */
export function paintFrame(frame, theme) {
  const names = ["background", "surface", "text", "muted", "accent", "on-accent", "border"];
  const own = Object.fromEntries(names.map((name) => [name, authorsColour(frame, name, theme)]));
  const { isDark, colours } = panelColours(theme, own);
  Object.assign(frame.dataset, { theme: isDark ? "dark" : "light", accent: own.accent });
  for (const [name, colour] of Object.entries(colours)) frame.style.setProperty(`--${name}`, colour);
}
