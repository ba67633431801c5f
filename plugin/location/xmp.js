// XMP, which is XML. What goes becomes spaces, so its length stays.

import { Parser } from "htmlparser2";
import { belongsToLocation, tellsLocation } from "./names.js";

/** Whether it held a location. @param {Buffer} xml from a start tag on; anything may follow the XML */
export function wipeXmp(xml) {
  // No XML holds a zero byte.
  const text = xml.toString("latin1", 0, xml.includes(0) ? xml.indexOf(0) : xml.length);
  /** The elements that are open. @type {{name: string, start: number}[]} */
  const open = [];
  let found = false;
  /** @param {string} value @param {string} [name] */
  const note = (value, name = "") =>
    void (found ||= tellsLocation(name, value) || open.some((each) => tellsLocation(each.name, value)));
  const parser = new Parser(
    {
      onopentagname: (name) => void open.push({ name, start: parser.startIndex }),
      onattribute(name, value) {
        if (!/^(xmlns|xml|rdf):/.test(name)) note(value, name);
        if (belongsToLocation(name) && !name.startsWith("xmlns:"))
          xml.fill(" ", parser.startIndex, parser.endIndex);
      },
      ontext: (value) => note(value),
      onclosetag() {
        const { name = "", start = 0 } = open.pop() ?? {};
        if (belongsToLocation(name)) xml.fill(" ", start, Math.min(parser.endIndex + 1, text.length));
        if (!open.length) parser.pause();
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  return found;
}
