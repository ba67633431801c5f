// Checks one <lightplay-game>, and works out the attributes that it is published with.

import { rewardHash } from "../../static/src/shared/save-format.js";
import { BLANK } from "./files.js";
import { INSTALLED } from "./games.js";
import { Mistake } from "./mistake.js";
import { recordOf } from "./pictures.js";
import { addressOfPage } from "./text.js";

/** @typedef {import("../types").Prepared} Prepared */
/** @typedef {import("../types").Build & {checker: import("./checker.js").Checker, pictures: import("./pictures.js").Pictures,
 *             albums: import("./albums.js").Albums, collection: import("./collection.js").Collection,
 *             settings: import("../types").Settings}} Tools */
/** @typedef {Omit<import("./pictures.js").Referrer, "warn"> & import("../types").Author
 *            & {warn(text: string, line?: number): void}} Context */

/** @param {(attribute: AttributeTable[string]) => boolean} suits */
const attributesThat = (suits) =>
  Object.keys(INSTALLED.attributes).filter((name) => suits(INSTALLED.attributes[name]));
export const NAMES_FILES = attributesThat(({ holdsUrls }) => holdsUrls);
const OF_THE_PUZZLE = attributesThat(({ affects }) => affects === "puzzle");
const OF_THE_DEAL = attributesThat(({ affects }) => affects === "deal").filter((name) => name !== "game");
// What any element may have, or a framework may add.
const NOT_OURS =
  /^(id|class|style|title|hidden|slot|part|tabindex|role|dir|inert|translate|on.+)$|^(?!poster).*[-_:]/;
const MOST_PIECES_ON_SMALL = 10; // a side

/** Names in the settings start at the site's root. */
export const FROM_ROOT = { places: (/** @type {string} */ name) => [name], isTag: true };

/**
 * @param {Tools} tools @param {Attributes} written @param {Context} context
 * @returns {Promise<{attributes: Attributes, puzzle: string, isAuthors: boolean}>} `puzzle` is the same for the
 *   same puzzle at any size; `isAuthors` unless the element leaves the puzzle to the reader
 */
export async function finishElement(tools, written, context) {
  const given = Object.fromEntries(
    Object.entries(written).filter(([name, value]) =>
      context.isTag ? !name.startsWith("data-") : !NOT_OURS.test(name) && value.trim(),
    ),
  );
  const defaults = context.takesDefaults ? tools.settings.defaults : {};
  const attributes = await review(tools, given, defaults, context);
  // A tag that names only a photo means a puzzle of it.
  const photoGame = Object.keys(INSTALLED.games).find((name) => INSTALLED.games[name].takesPhotos);
  const game = attributes.game ?? (context.isTag && given.pictures ? photoGame : undefined) ?? "";
  if (game && !attributes.game) await review(tools, { ...given, game }, defaults, context);
  if (!/^https?:$/.test(URL.parse(attributes.permalink ?? "", "http://site")?.protocol ?? ""))
    throw new Mistake(`permalink must be a page's address, not "${attributes.permalink}"`);
  // An element keeps its own spelling, by which saves know it.
  if (!context.isTag) Object.assign(attributes, given);

  const size = sizeOfCopies(attributes.size);
  const wantsPreview = INSTALLED.games[game]?.takesPhotos && !attributes.poster;
  /** @type {Record<string, Prepared[]>} */
  const files = {};
  await Promise.all(
    NAMES_FILES.filter((name) => name in attributes).map(async (name) => {
      const [value, referrer] =
        name in given ? [given[name], context] : [defaults[name], { ...context, ...FROM_ROOT }];
      files[name] = await prepareFiles(
        tools,
        name,
        value,
        wantsPreview ? [size, "poster"] : [size],
        referrer,
      );
    }),
  );
  tools.collection.withhold(
    NAMES_FILES.flatMap((name) => (name in given && name !== "album" ? files[name] : [])),
  );
  const listed = (/** @type {"url" | "original" | "key"} */ field) => namesIn(files, field);

  const formerly = context.isTag ? { ...attributes, ...listed("original") } : given;
  if (files.album?.[0].key === "") delete formerly.album;
  const finished = {
    ...(context.page !== undefined && {
      permalink: tools.files.rootFrom(context.from) + addressOfPage(context.page),
    }),
    ...attributes,
    game: attributes.game ?? game,
    ...attributesFor(files),
    "data-preview": files.pictures?.[0]?.poster,
    ...(!attributes.poster && (await firstFrame(tools, attributes, context.from))),
    "data-shape": attributes.size && files.pictures?.length === 1 && files.pictures[0].shape?.toFixed(2),
    "data-unnamed-reward": given.name ? "" : rewardHash((name) => formerly[name], INSTALLED.rewardAttributes),
  };
  if ((listed("url").pictures?.length ?? 0) > INSTALLED.mostCharacters)
    throw new Mistake(
      `pictures names ${files.pictures.length} files, too many for one game; put them in an album`,
    );
  const known = { ...attributes, ...listed("key") };
  const values = [...OF_THE_PUZZLE, ...OF_THE_DEAL]
    .filter((name) => known[name] && INSTALLED.attributes[name].renames)
    .map((name) => [name, known[name].replace(/title:[^\n,]*,?|\s/gi, "")]);
  return {
    attributes: /** @type {Attributes} */ (
      Object.fromEntries(Object.entries(finished).filter(([, value]) => value))
    ),
    puzzle: JSON.stringify([game, values]),
    isAuthors: OF_THE_PUZZLE.some((name) => attributes[name]) || OF_THE_DEAL.some((name) => given[name]),
  };
}

/** @param {Record<string, Prepared[]>} files by attribute @param {"url" | "original" | "key"} field */
const namesIn = (files, field) =>
  Object.fromEntries(
    NAMES_FILES.filter((name) => files[name]).map((name) => [
      name,
      files[name].map((each) => each[field]).join(" "),
    ]),
  );

/** Those that give the game these files. @param {Record<string, Prepared[]>} files by attribute @returns {Attributes} */
export function attributesFor(files) {
  const copied = files.pictures?.map(recordOf).filter(({ id }) => id) ?? [];
  const album = files.album?.find(({ url, original }) => url !== original);
  return {
    ...namesIn(files, "url"),
    ...(copied.length && { "data-pictures": JSON.stringify(copied) }),
    ...(album && { "data-album-copy": `${album.url} ${album.original}` }),
  };
}

/** @param {string} [size] */
export const sizeOfCopies = (size = "") =>
  size
    .normalize("NFKC")
    .match(/\d+/g)
    ?.some((side) => +side > MOST_PIECES_ON_SMALL)
    ? "large"
    : "small";

/** @param {Tools} tools @param {string} name of the attribute @param {string} value
 * @param {string[]} sizes for the first of `pictures` @param {import("./pictures.js").Referrer} referrer */
export function prepareFiles({ pictures, albums }, name, value, sizes, referrer) {
  if (name === "album") return Promise.all([albums.prepare(value.trim(), sizes[0], referrer)]);
  if (name !== "pictures")
    return Promise.all([pictures.prepare(value.trim(), { sizes: ["poster"] }, referrer)]);
  const names = pictures.split(value, referrer);
  return Promise.all(
    names.map((each, at) => pictures.prepare(each, { sizes: at ? sizes.slice(0, 1) : sizes }, referrer)),
  );
}

/** @param {Tools} tools @param {Attributes} given @param {Attributes} defaults @param {Context} context
 * @returns {Promise<Attributes>} */
async function review(tools, given, defaults, context) {
  const { attributes, problems } = await tools.checker.ask("game", { attributes: given, defaults });
  if (context.isTag && given.boards && !attributes.boards.includes("\n\n")) {
    const { boards: board, ...others } = given;
    return review(tools, { ...others, board }, defaults, context);
  }
  for (const { line, text } of problems) context.warn(`line ${line}: ${text}`, line);
  return attributes;
}

/** @param {Tools} tools @param {Attributes} attributes @param {string} from */
async function firstFrame({ checker, output, settings }, attributes, from) {
  const puzzle = Object.fromEntries(
    Object.entries(attributes).filter(([name]) => !NAMES_FILES.includes(name)),
  );
  const frame = await checker.firstFrame(puzzle, settings.accent);
  if (!frame) return {};
  return {
    "data-preview": output.publish(frame.name, frame.content, from),
    "data-preview-width": String(frame.widest),
  };
}

/** The picture that stands for a finished game where no script runs. One that a game uncovers is not given away.
 * @param {Tools} tools @param {Attributes} attributes @param {string} from */
export function stillOf({ output }, attributes, from) {
  const game = INSTALLED.games[attributes.game];
  const photo = game?.takesPhotos
    ? attributes.pictures?.split(" ").find((url) => !BLANK.test(url))
    : undefined;
  const builtIn = (game ?? Object.values(INSTALLED.games).find(({ isCover }) => isCover)).posters.small;
  return attributes.poster ?? attributes["data-preview"] ?? photo ?? output.address(builtIn, from);
}
