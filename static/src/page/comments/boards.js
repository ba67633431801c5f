// Gives a Beam board in a comment a button that plays it in place, and opens one that the page's address holds.

import { make } from "../dom.js";
import { languageOf } from "../environment.js";
import { pageText } from "../texts.js";

const BUTTON =
  "display:block;min-height:44px;margin:8px 0;padding:0 18px;border:1px solid;border-radius:22px;" +
  "background:none;color:inherit;font:inherit;cursor:pointer";

/** What was put after each comment's text. @type {WeakMap<Element, {board: string, added: Element}>} */
const offered = new WeakMap();

/** Rows of one length, with a light and some empty cells. The game says what else is wrong. @param {string} text */
function looksLikeBoard(text) {
  const rows = text
    .split("\n")
    .map((row) => row.replace(/\s/g, ""))
    .filter((row) => row && !row.includes(":"));
  const cells = rows.join("");
  return (
    rows.length > 1 &&
    rows.every(({ length }) => length === rows[0].length) &&
    /[<>^v]/.test(cells) &&
    cells.split(".").length > cells.length / 4
  );
}

/** @param {string} link the editor's */
const boardOfLink = (link) =>
  new URLSearchParams(/\?(board=[^\s&#]+)&game=beam/.exec(link)?.[1]).get("board");

/** The first one: from the editor's link, or as text in a block of code. @param {Element} text */
function boardIn(text) {
  const link = text.querySelector("a[href*='?board=']")?.getAttribute("href") ?? text.textContent ?? "";
  const blocks = [...text.querySelectorAll("pre")].map((block) => block.textContent ?? "");
  return boardOfLink(link) ?? blocks.find(looksLikeBoard)?.trim() ?? "";
}

/** @param {string} board @param {string} base the loader's address */
function gameOf(board, base) {
  // As a visit it earns no reward. Its results lead to the games' page, which always has a game to open them.
  const attributes = { board, load: "eager", "data-visit": "", permalink: new URL("play.html", base).href };
  const game = make(/** @type {"div"} */ ("lightplay-game"), "", [], attributes);
  const focus = () => game.shadowRoot?.querySelector("canvas")?.focus({ preventScroll: true });
  game.addEventListener("lightplay:ready", focus, { once: true });
  return game;
}

/** Above the post's first game. @param {string} base the loader's address */
export function openLinkedBoard(base) {
  const board = boardOfLink(location.hash);
  const earlier = board && document.querySelector("lightplay-game[data-from-address]");
  if (!board || (earlier && earlier.getAttribute("board") === board)) return;
  if (earlier) earlier.remove();
  const game = gameOf(board, base);
  game.dataset.fromAddress = "";
  document.querySelector("lightplay-game")?.before(game);
  game.scrollIntoView({ block: "center", behavior: "instant" });
}

/** Nothing but the board is taken from the comment. @param {Element} text @param {string} base the loader's address */
export function offerBoard(text, base) {
  const [board, earlier] = [boardIn(text), offered.get(text)];
  if (board === (earlier?.board ?? "") && (!earlier || earlier.added.isConnected)) return;
  earlier?.added.remove();
  offered.delete(text);
  if (!board) return;
  const button = make(
    "button",
    "",
    [`▶\ufe0e ${pageText(languageOf(/** @type {HTMLElement} */ (text)), "board")}`],
    { type: "button" },
  );
  const added = make("div", "lightplay-board", [button]);
  button.style.cssText = BUTTON;
  button.onclick = () => button.replaceWith(gameOf(board, base));
  offered.set(text, { board, added });
  // Not inside it, since some systems cut a tall comment short.
  text.after(added);
}
