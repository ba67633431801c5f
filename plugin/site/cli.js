#!/usr/bin/env node
// `lightplay-site DIR`: finishes a site that any generator has built.

import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import YAML from "yaml";
import { FEED, finishFeed } from "../core/feeds.js";
import { aFewAtATime, Finisher } from "../core/finisher.js";
import { asWritten, wasFinished } from "../core/markup.js";
import { messageOf, Mistake } from "../core/mistake.js";
import { mayHaveGames, readPage } from "../core/page.js";
import { readSettings } from "../core/settings.js";
import { decodeText } from "../core/text.js";
import { Folder } from "./folder.js";

const USAGE = `Usage: lightplay-site DIR [--config FILE] [--url ADDRESS]

Finishes the built site in DIR: adds the games and their loader, checks each <lightplay-game>,
prepares its photos and posters, and takes the location out of every picture. It is safe to run again.

  --config FILE   YAML with the settings under "lightplay:" (lightplay.yml, if it is there)
  --url ADDRESS   where the site is published, such as https://a.example/blog/ (worked out from the pages)`;
const CONFIG = "lightplay.yml";
const OPTIONS = /** @type {const} */ ({
  config: { type: "string" },
  url: { type: "string" },
  help: { type: "boolean", short: "h" },
});

/** @param {string} text @param {string} file */
function readYaml(text, file) {
  // As it comes from a web page or a Chinese keyboard.
  const plain = text
    .replace(/[\u00a0\u3000]/g, " ")
    .replace(/^( *\w+)：/gm, "$1: ")
    .replace(/^( *(?:\w+:|-) +)[“”](.*)[“”] *$/gm, (_, key, value) => key + JSON.stringify(value));
  try {
    return YAML.parse(plain);
  } catch (error) {
    throw new Mistake(`${file}: ${messageOf(error)}`);
  }
}

/** @param {string | undefined} named */
async function settingsIn(named) {
  const file = named ?? CONFIG;
  if (named && !fs.existsSync(file)) throw new Mistake(`there is no file ${file}`);
  const text = fs.existsSync(file) ? await decodeText(fs.readFileSync(file)) : "";
  const all = readYaml(text, file) ?? {};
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

/** Gives the count of games. @param {Folder} site @param {Finisher} finisher */
async function finish(site, finisher) {
  const read = (/** @type {string} */ name) => site.source(name).read();
  /** The pages that Hugo once wrote, and did not write this time. @type {string[]} */
  const old = [];
  let games = 0;
  await finisher.prepare(site.pages, async (name) => {
    const bytes = await read(name);
    const page = mayHaveGames(bytes) ? readPage(name, bytes) : undefined;
    games += page?.games.length ?? 0;
    if (page?.games.some((game) => wasFinished(game) && "data-page" in asWritten(game))) old.push(name);
    return page;
  });
  await aFewAtATime(site.pages, async (name) =>
    site.rewrite(name, await finisher.finish(readPage(name, await read(name)), { withLoader: true })),
  );
  for (const name of site.paths.filter((each) => FEED.test(each)))
    site.rewrite(name, await finishFeed(finisher, name, await read(name)));
  await finisher.complete();
  if (!finisher.mistakes.size) return games;
  const hint =
    `Hugo did not write ${old.slice(0, 3).join(", ")} again. If its post was renamed or deleted, ` +
    "delete that page. `hugo --cleanDestinationDir` does so, in a site that has a folder named static";
  throw new Mistake([...finisher.mistakes, ...(old.length ? [hint] : [])].join("\n"));
}

async function main() {
  const { folder, config, url, help } = readCommandLine(process.argv.slice(2));
  if (help) return console.log(USAGE);
  const settings = await settingsIn(config);
  const site = new Folder(folder, settings.path, url);
  let finisher;
  try {
    finisher = await Finisher.start(site, settings);
    const games = await finish(site, finisher);
    await site.commit(finisher.standIns.named);
    finisher.remember();
    const place = site.root ? `for the address ${site.origin ?? ""}${site.root}` : "with relative addresses";
    console.log(`Finished ${folder} ${place}: ${games} game${games === 1 ? "" : "s"} on its pages.`);
  } finally {
    site.discard();
    await finisher?.saveCache();
  }
}

await main().catch((error) => {
  // A system error, such as a full disk, names its file.
  console.error("lightplay-site:", error instanceof Mistake || error?.syscall ? error.message : error);
  process.exitCode = 1;
});
