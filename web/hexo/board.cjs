// Finds mistakes in a Beam board while its author can still mend them. The pieces, their other
// spellings and the messages all come from the game's own reader.
"use strict";

/**
 * @param {string} text Rows on separate lines, or joined by commas.
 * @param {import("./types").Notation} notation
 * @returns {string} The value for the `board` attribute.
 */
function checkedBoard(text, { kinds, spellings, mistakes, causes, maxSide }) {
  /**
   * @param {string} cause
   * @param {string} place
   * @param {Record<string, string | number>} details
   */
  const mistake = (cause, place = "", details = {}) =>
    new Error(place + causes[cause].replace(/{(\w+)}/g, (_, name) => String(details[name])));

  const lines = text.trim().split(/\r*\n/);
  /** @type {string[]} */
  const rows = [];
  let title = "";
  let ended = false;
  for (const [index, written] of (lines.length > 1 ? lines : lines[0].split(/[,，]/)).entries()) {
    const line = Array.from(written, (character) => spellings[character] ?? character).join("");
    const label = /^\s*title\s*:/i.exec(line);
    if (line.trim().startsWith(";")) continue;
    if (label || !line.trim()) {
      ended = rows.length > 0;
      if (label && (ended || title)) throw mistake("several");
      if (label) title = `title: ${written.slice(label[0].length).trim()}`;
      continue;
    }
    if (ended) throw mistake("several");

    const cells = Array.from(line.replaceAll("……", "^ ").replaceAll("V", "v"));
    const unknown = cells.findIndex((cell) => cell.trim() && !kinds[cell]);
    if (unknown >= 0) {
      const place = `line ${index + 1}, column ${unknown + 1}: `;
      const cause = mistakes[cells[unknown]] ?? (/\p{L}/u.test(cells[unknown]) ? "letter" : "unknown");
      throw mistake(cause, place, { character: `“${cells[unknown]}”` });
    }
    const row = cells.filter((cell) => cell.trim()).join("");
    const place = `line ${index + 1}: `;
    rows.push(row);
    if (row.length > maxSide) throw mistake("too_wide", place);
    if (rows.length > maxSide) throw mistake("too_tall", place);
    if (row.length !== rows[0].length) {
      throw mistake("ragged", place, { found: row.length, wanted: rows[0].length });
    }
  }

  const pieces = Array.from(rows.join(""));
  if (!pieces.length) throw mistake("empty");
  for (const kind of ["source", "target"]) {
    if (!pieces.some((piece) => kinds[piece] === kind)) throw mistake(`no_${kind}`);
  }
  const portals = pieces.filter((piece) => kinds[piece] === "portal");
  const single = portals.find((portal) => portals.filter((other) => other === portal).length !== 2);
  if (single) throw mistake("unpaired", "", { character: `“${single}”` });
  return (title ? [title, ...rows] : rows).join(/[,，]/.test(title) ? "\n" : ",");
}

module.exports = { checkedBoard };
