// Bytes, HTML and addresses as text.

const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "cp1252"];

/** In whichever encoding an editor saved it. @param {Buffer} bytes */
export async function decodeText(bytes) {
  const [{ detect }, { default: iconv }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  return iconv.decode(bytes, encoding?.replace(/-sig$/i, "") ?? "utf-8");
}

/** Braces and line ends too, since a template engine or Markdown may read it again. @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"'{}\r\n]/g, (each) => `&#${each.charCodeAt(0)};`);

/** @param {string} name @param {Attributes} attributes */
export const startTag = (name, attributes) =>
  `<${name}${Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${escapeHtml(value)}"`)
    .join("")}>`;

/** @param {string} html @param {import("../types").Edit[]} edits */
export function edited(html, edits) {
  let [result, at] = ["", 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < at) continue; // it lies in a part that was replaced
    result += html.slice(at, start) + text;
    at = end;
  }
  return result + html.slice(at);
}

/** A part of a page's text keeps the whole page in memory, and its copy does not. @template T @param {T} part */
export const detached = (part) => structuredClone(part);

/** @param {string} text @param {number} offset */
export const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

/** The game fills in the blanks, so they stay. @param {string} path */
export const encodePath = (path) =>
  path
    .split("/")
    .map(encodeURIComponent)
    .join("/")
    .replace(/%7B(seed|width|height)%7D/g, "{$1}");

/** From the site's root. @param {string} path */
export const addressOfPage = (path) => encodePath(path.replace(/(^|\/)index\.html$/, "$1"));

/** A name such as `100%.jpg` is no encoding, and stays. @param {string} text */
export function decodePath(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
