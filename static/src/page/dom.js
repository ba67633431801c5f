// Builds elements. Text only ever goes in as text, so nothing that users wrote can become markup.

const SVG = "http://www.w3.org/2000/svg";

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className
 * @param {(Node | string | false | null | undefined)[]} [children] empty ones are left out
 * @param {Attributes} [attributes] */
export function make(tag, className, children = [], attributes = {}) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {string} outline SVG path data on a 24×24 grid @param {string} [className] */
export function icon(outline, className = "") {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", className);
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", outline);
  return svg;
}

/** An adopted sheet needs no inline-style permission. @param {string} text */
export function styleSheet(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/** @param {Node} node in a shadow tree @param {CSSStyleSheet} sheet */
export function adopt(node, sheet) {
  const root = /** @type {ShadowRoot} */ (node.getRootNode());
  // Before Chromium 99 the list is frozen.
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** The focused element, if it is in the same shadow tree as `node`. @param {Node} node */
export const focusedInRoot = (node) => /** @type {ShadowRoot} */ (node.getRootNode()).activeElement ?? null;
