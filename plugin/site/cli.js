#!/usr/bin/env node
// `lightplay-site DIR`: finishes a site that any generator has built.

import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import YAML from "yaml";
import { Finisher } from "../core/finisher.js";
import { messageOf, Mistake } from "../core/mistake.js";
import { readSettings } from "../core/settings.js";
import { decodeText } from "../core/text.js";
import { Folder } from "./folder.js";

const USAGE = `Usage: lightplay-site DIR [--config FILE] [--url ADDRESS]

Finishes the built site in DIR: adds the games and their loader, checks each <lightplay-game>,
and prepares its photos and posters. It is safe to run again.

  --config FILE   YAML with the settings under "lightplay:" (lightplay.yml, if it is there)
  --url ADDRESS   where the site is published, such as https://a.example/blog/ (worked out from the pages)`;
const CONFIG = "lightplay.yml";
const OPTIONS = /** @type {const} */ ({
  config: { type: "string" },
  url: { type: "string" },
  help: { type: "boolean", short: "h" },
});

/** @param {string | undefined} named */
async function settingsIn(named) {
  const file = named ?? CONFIG;
  if (named && !fs.existsSync(file)) throw new Mistake(`there is no file ${file}`);
  const document = YAML.parseDocument(fs.existsSync(file) ? await decodeText(fs.readFileSync(file)) : "");
  if (document.errors.length) throw new Mistake(`${file}: ${document.errors[0].message}`);
  const all = document.toJS() ?? {};
  // Another program's file has other keys; in ours, the one heading may be left out.
  const given =
    Object.hasOwn(all, "lightplay") || (named && path.basename(file) !== CONFIG) ? all.lightplay : all;
  return readSettings(given, `${file}: lightplay`, [path.dirname(file)]);
}

/** @param {string[]} args */
function readCommandLine(args) {
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    if (positionals.length !== 1 && !values.help) throw new Error("name one folder");
    return { ...values, folder: positionals[0] };
  } catch (error) {
    throw new Mistake(`${messageOf(error)}\n\n${USAGE}`);
  }
}

async function main() {
  const { folder, config, url, help } = readCommandLine(process.argv.slice(2));
  if (help) return console.log(USAGE);
  const settings = await settingsIn(config);
  const site = new Folder(folder, settings.path, url);
  const finisher = await Finisher.start(site, settings);
  await Promise.all([
    finisher.prepare(site.pages),
    ...site.pages.map((page) => finisher.preparePhotos(page)),
  ]);
  if (finisher.mistakes.size) throw new Mistake([...finisher.mistakes].join("\n"));
  await finisher.cleanPictures();
  site.write(finisher);
  finisher.remember();
  const games = site.pages.reduce((sum, page) => sum + page.games.length, 0);
  const place = site.root ? `for the address ${site.origin ?? ""}${site.root}` : "with relative addresses";
  console.log(`Finished ${folder} ${place}: ${games} game${games === 1 ? "" : "s"} on its pages.`);
}

await main().catch((error) => {
  // A system error, such as a full disk, names its file.
  console.error("lightplay-site:", error instanceof Mistake || error?.syscall ? error.message : error);
  process.exitCode = 1;
});
