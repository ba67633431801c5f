// Where a built site will be published.

import { Parser } from "htmlparser2";
import { asWritten } from "../core/markup.js";
import { Mistake } from "../core/mistake.js";
import { mayHaveGames, readPage } from "../core/page.js";
import { decodePath, encodePath } from "../core/text.js";

const PAGES_ASKED = 30;

/** @param {string} url such as `https://a.example/blog`, or `/blog/` */
export function givenAddress(url) {
  const parsed = URL.parse(url, url.startsWith("/") ? "http://site" : undefined);
  if (!parsed || !/^https?:$/.test(parsed.protocol))
    throw new Mistake(`--url takes an address such as https://a.example/blog/, not "${url}"`);
  return {
    origin: url.startsWith("/") ? undefined : parsed.origin,
    root: parsed.pathname.replace(/\/?$/, "/"),
  };
}

/**
 * By what most pages put before the names of the site's own files. Nothing, if all are relative.
 * @param {string[]} pages @param {(page: string) => Buffer} read @param {Set<string>} paths
 * @returns {{origin?: string, root?: string}}
 */
export function inferredAddress(pages, read, paths) {
  /** @type {Map<string, number>} */
  const votes = new Map();
  /** @type {string | undefined} */
  let origin;
  /** @param {string} url @param {(path: string) => boolean} isMeant */
  function vote(url, isMeant) {
    const name = decodePath(url.replace(/[?#].*/, ""));
    const slash = Array.from(name.matchAll(/\//g)).find(({ index }) => isMeant(name.slice(index + 1)));
    const root = slash && encodePath(name.slice(0, slash.index + 1));
    if (root && /^\/(?!\/)/.test(root)) votes.set(root, (votes.get(root) ?? 0) + 1);
    return !!root;
  }
  const withGames = [];
  for (const name of pages)
    if (withGames.length < PAGES_ASKED && mayHaveGames(read(name))) withGames.push(name);
  for (const name of [...new Set([...withGames, ...pages])].slice(0, PAGES_ASKED)) {
    const page = readPage(name, read(name));
    const isThisPage = (/** @type {string} */ path) =>
      ["", "index.html", "/index.html", ".html"].some((ending) => path + ending === page.path);
    new Parser({
      onopentag(name, { rel, href = "", src }) {
        const canonical = rel === "canonical" && URL.parse(href);
        if (canonical && vote(canonical.pathname, isThisPage)) origin ??= canonical.origin;
        else if (src || name === "link") vote(src ?? href, (path) => paths.has(path));
      },
    }).end(page.html);
    // Hugo's shortcodes know.
    for (const { attributes } of page.games) {
      const site = URL.parse(asWritten({ attributes })["data-site"] ?? "");
      if (site) return givenAddress(site.href);
    }
  }
  return { origin, root: [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] };
}
