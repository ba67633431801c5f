// Finds results and boards in the comments that the page has drawn. It makes no request.

import { offerBoard, openLinkedBoard } from "./boards.js";
import { commentBox, commentsOnPage } from "./systems.js";

const RESULT = /#lightplay_\d+_[\w-]+/g;

/** Less those that it quotes from another comment. A link's text may be cut short, and its address rewritten.
 * @param {Element} text */
function resultsIn(text) {
  const linksIn = (/** @type {Element} */ part) => {
    const addresses = [...part.querySelectorAll("a")].map((link) => link.getAttribute("href"));
    return [...addresses, part.textContent].join(" ").match(RESULT) ?? [];
  };
  const quoted = [...text.querySelectorAll("blockquote")].flatMap(linksIn);
  return [...new Set(linksIn(text))].filter((link) => !quoted.includes(link));
}

/** Gives the fields of Python's `Comments` event. @param {string} base the loader's address */
export function readComments(base) {
  openLinkedBoard(base);
  const comments = commentsOnPage();
  for (const { text } of comments) offerBoard(text, base);
  const results = comments.flatMap(({ name, text }) => resultsIn(text).map((link) => [name, link]));
  return { results, has_box: !!commentBox() };
}
