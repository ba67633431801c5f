// The start of a run: checks the settings, makes the tools, and publishes the games as this site has them.

import fs from "node:fs";
import path from "node:path";
import { Locations } from "../location/published.js";
import { StandIns } from "../location/stand-ins.js";
import { Albums, COLLECTION_LIST } from "./albums.js";
import { Cache } from "./cache.js";
import { Checker } from "./checker.js";
import { Collection, fromThePackage, INDEX } from "./collection.js";
import { attributesFor, FROM_ROOT, NAMES_FILES, prepareFiles, sizeOfCopies } from "./element.js";
import { Files } from "./files.js";
import { gameFiles, INSTALLED } from "./games.js";
import { compiled } from "./images.js";
import { about, Mistake } from "./mistake.js";
import { Output } from "./output.js";
import { readPage } from "./page.js";
import { Pictures } from "./pictures.js";
import { hideSecrets } from "./post-photos.js";
import { decodeText } from "./text.js";

const MOST_LEVEL_BYTES = 1_000_000;
// The defaults that are about one game in one post, and so are not for the games' own page.
const OF_A_POST = /^(game|name|caption|load|poster.*|permalink)$/;

/** Throws for a mistake. @param {import("../types").Site} site @param {import("../types").Settings} written */
export async function setUp(site, written) {
  const { label } = written;
  const cache = await Cache.open(site.projectFolder);
  const levels = await about(`${label}.levels: `, () => checkedPack(cache, written.levels, site.log));
  const checker = new Checker(cache, levels);
  const playsCollection = written.collection && !written.defaults.pictures && !fromThePackage().length;
  const album = written.album ?? (playsCollection ? `${written.path}/${COLLECTION_LIST}` : undefined);
  /** @type {import("../types").Settings} */
  const settings = { ...written, defaults: { ...(album !== undefined && { album }), ...written.defaults } };
  if (written.accent) {
    const asked = about(`${label}.accent: `, () => checker.ask("accent", { value: written.accent }));
    settings.accent = (await asked).value;
  }
  const files = new Files(site);
  const output = new Output(site, files, settings.path);
  const locations = new Locations(site, cache, settings);
  const standIns = new StandIns(site.hiddenAddresses);
  const build = { site, cache, files, output, locations, standIns, isIndexed: settings.collection };
  const pictures = new Pictures(build);
  const albums = new Albums(build, pictures);
  const tools = {
    ...build,
    checker,
    pictures,
    albums,
    collection: new Collection(build, albums.dates),
    settings,
  };
  await checkDefaults(tools, written);
  if (settings.photos) await about(`${label}.photos: `, async () => compiled(settings.photos));
  for (const { path, html } of (settings.collection && site.secretPosts?.()) || [])
    await hideSecrets(tools, readPage(path, Buffer.from(html)));

  const attributes = await ofTheGamesPage(tools);
  const games = gameFiles({
    cdn: settings.cdn,
    levels,
    collection: settings.collection ? INDEX : attributes.album,
    blog: {
      title: site.title,
      home: files.rootFrom(`${settings.path}/play.html`),
      accent: settings.accent,
      attributes,
    },
    address: site.origin && site.root && site.origin + output.address("", ""),
    hasOwnIndex: site.paths.includes(`${settings.path}/index.html`),
  });
  for (const [name, content] of games.files) output.publish(name, content);
  return { tools, gamesPage: games.page };
}

/** The attributes that it takes from the site's defaults, so that it has the same daily as the posts.
 * @param {import("./element.js").Tools} tools @returns {Promise<Attributes>} */
async function ofTheGamesPage(tools) {
  const suits = (/** @type {string} */ name) =>
    !OF_A_POST.test(name) && INSTALLED.attributes[name]?.affects !== "puzzle";
  const defaults = Object.fromEntries(
    Object.entries(tools.settings.defaults).filter(([name]) => suits(name)),
  );
  // The settings' check has given the warnings.
  const referrer = { ...FROM_ROOT, from: `${tools.output.folder}/play.html`, warn() {} };
  /** @type {Record<string, import("../types").Prepared[]>} */
  const files = {};
  for (const name of NAMES_FILES.filter((each) => each in defaults))
    files[name] = await prepareFiles(tools, name, defaults[name], [sizeOfCopies()], referrer);
  return { ...defaults, ...attributesFor(files) };
}

/** @param {import("./element.js").Tools} tools @param {import("../types").Settings} written */
async function checkDefaults(tools, written) {
  const [{ checker, settings, site }, { label }] = [tools, written];
  const given = Object.entries(settings.defaults).filter(
    ([name]) => name in written.defaults || written.album !== undefined,
  );
  for (const [name, value] of given) {
    const key = `${label}.${name in written.defaults ? "defaults." : ""}${name}: `;
    const referrer = {
      ...FROM_ROOT,
      from: "",
      warn: (/** @type {string} */ text) => site.log.warn(key + text),
    };
    await about(key, async () => {
      await checker.ask("attribute", { name, value });
      if (!NAMES_FILES.includes(name)) return;
      const [first] = await prepareFiles(
        tools,
        name,
        value,
        [sizeOfCopies(settings.defaults.size)],
        referrer,
      );
      tools.collection.addAlbum(first?.members ?? []);
    });
  }
  // Or a site that has no game yet would start Python for nothing.
  if (!given.length) return;
  await about(`${label}.defaults: `, () =>
    checker.ask("game", { attributes: {}, defaults: settings.defaults }),
  );
}

/** The pack as clean text. @param {Cache} cache @param {string | undefined} file
 * @param {import("../types").Site["log"]} log @returns {Promise<string | undefined>} */
async function checkedPack(cache, file, log) {
  if (!file) return undefined;
  return about(`${path.basename(file)}: `, async () => {
    if (fs.statSync(file).size > MOST_LEVEL_BYTES)
      throw new Mistake("it is over 1 MB, the limit for a level file");
    const text = await decodeText(fs.readFileSync(file));
    const { attributes, problems } = await new Checker(cache).ask("pack", { text });
    for (const problem of problems) log.warn(`${path.basename(file)}: line ${problem.line}: ${problem.text}`);
    return attributes.levels;
  });
}
