// The comment systems that draw into the page, and all that differs between them.

/** Selectors for a comment, and within it for its writer's name and its text; and for the box in which to write one. */
const SYSTEMS = {
  Waline: { comment: ".wl-card", name: ".wl-nick", text: ".wl-content", box: ".wl-editor" },
  Twikoo: { comment: ".tk-comment", name: ".tk-nick", text: ".tk-content", box: ".tk-input textarea" },
  Artalk: { comment: ".atk-comment", name: ".atk-nick", text: ".atk-content", box: ".atk-textarea" },
};

/** @param {keyof typeof SYSTEMS.Waline} part */
const any = (part) =>
  Object.values(SYSTEMS)
    .map((system) => system[part])
    .join();

export const hasCommentSystem = () => !!document.querySelector(`${any("comment")},${any("box")}`);

/** Those that the page has drawn. A comment's own parts come before those of the replies within it. */
export const commentsOnPage = () =>
  [...document.querySelectorAll(any("comment"))].flatMap((comment) => {
    const [name, text] = [any("name"), any("text")].map((part) => comment.querySelector(part));
    return text ? { name: name?.textContent?.replace(/\s+/g, " ").trim() ?? "", text } : [];
  });

/** The one that the reader has written in, or else the first. */
export function commentBox() {
  const boxes = /** @type {HTMLTextAreaElement[]} */ ([...document.querySelectorAll(any("box"))]);
  return boxes.find(({ value }) => value) ?? boxes[0];
}

/** After what the reader has typed. It sends nothing. @param {string} line */
export function writeComment(line) {
  const box = commentBox();
  if (!box) return;
  if (!box.value.includes(line)) box.value += (/\S[^\S\n]*$/.test(box.value) ? "\n" : "") + line;
  // Each system keeps its own copy of the text.
  box.dispatchEvent(new Event("input", { bubbles: true }));
  box.scrollIntoView({ block: "center", behavior: "instant" });
  box.focus({ preventScroll: true });
}
