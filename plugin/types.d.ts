// What the core asks of a site generator, and what its own files pass to each other.

/** A built site. A path is a published file's name from the site's root, not encoded: `images/海.jpg`. */
export interface Site {
  /** The site's address, such as `https://a.example`, where it is known. */
  origin?: string;
  /** Its sub-path, encoded, with a slash at both ends. Where it is not known, addresses are relative. */
  root?: string;
  title?: string;
  /** The generator's files, before the finisher began. */
  paths: string[];
  /** Its files as they are now, which other plugins may have added to. Ours are not among them. */
  published(): string[];
  /** Files that the generator no longer makes, but that will be deployed with the rest. */
  leftovers?(): string[];
  /** A file as it would be published now. */
  source(path: string): Source;
  /** Adds a file of ours. A lazy one is named by its content. */
  publish(path: string, content: Content): void;
  /** Puts a finished page or feed in the place of the site's own. */
  rewrite(path: string, bytes: Buffer): void;
  /** Puts another file in the place of one of the author's, who must not lose it. */
  replace(path: string, content: Lazy): Promise<void>;
  /** Says what a file that stays as it is looks like, to a generator that might keep an older one. */
  expect?(path: string, marks: Marks): void;
  /** What earlier runs took out of its pages, by their stand-ins. */
  hiddenAddresses?: Record<string, string>;
  authorOf(game: Game, page: Page): Author;
  /** The post that a photo belongs to, also on a page that shows many posts. */
  postOfPhoto?(source: string, page: Page): Post | undefined;
  /** The posts that only a password opens, as they are before they are encrypted. */
  secretPosts?(): { path: string; html: string }[];
  /** Whether its finished pages may come to be finished again. */
  isFinishedInPlace: boolean;
  /** Where its sources and its node_modules are. */
  projectFolder: string;
  log: { info(text: string): void; warn(text: string): void };
}

/** `path` is that of its page. `date` is as YYYY-MM-DD, or as much of that as is known. */
export type Post = { path: string; title: string; date: string; isSecret?: boolean };

/** Bytes to be read. The cache knows them by their `file`, or by the `integrity` of a download. */
export type Source = { read(): Promise<Buffer>; file?: string; integrity?: string };

/** Enough to tell a file from another that may lie in its place, without reading all of it. */
export type Marks = { size: number; sample?: { at: number; hex: string } };

/** Bytes that are read only if the site lacks them. */
export type Lazy = Marks & { read(): Promise<Buffer>; onWritten?(file: string): void };

export type Content = Lazy | { data: Buffer | string };

/** What all parts of one run share. */
export interface Build {
  site: Site;
  cache: import("./core/cache.js").Cache;
  files: import("./core/files.js").Files;
  output: import("./core/output.js").Output;
  locations: import("./location/published.js").Locations;
  standIns: import("./location/stand-ins.js").StandIns;
  /** The setting `collection`. */
  isIndexed: boolean;
}

/** Where a game was written. */
export interface Author {
  /** The path of the post's own page, if the game can be shown on others too. */
  page?: string;
  lang?: string;
  /** The paths that a relative name may mean, the likeliest first. */
  places(name: string): string[];
  takesDefaults: boolean;
}

export interface Settings {
  /** How a message names them. */
  label: string;
  path: string;
  /** An address that ends in a slash, or empty. */
  cdn: string;
  accent: string;
  /** Empty, `true` or a selector. */
  photos: string;
  collection: boolean;
  defaults: Attributes;
  keepLocations: string[];
  album?: string;
  /** A level file on the disk. */
  levels?: string;
}

/** A part of a page's text. */
export type Range = { start: number; end: number };
export type Edit = Range & { text: string };

export interface Element extends Range {
  attributes: Attributes;
  /** Where its start tag ends, and its end tag starts. */
  inner: Range;
  /** The reward in which it lies. */
  within?: Element;
}

export interface Game extends Element {
  reward?: Element;
  /** The children that an earlier run gave it. */
  added: Range[];
}

export interface Page {
  path: string;
  html: string;
  encoding: "utf8" | "latin1";
  lang: string;
  /** AMP forbids our script and our element, so such a page is left alone. */
  isAmp?: boolean;
  games: Game[];
  rewards: Element[];
  /** Where the head ends, if it has one. */
  head?: number;
  scripts: string[];
}

/** A photo that is ready to be published. Without copies, it plays as it is. */
export interface Photo {
  id: string;
  pixels?: number;
  /** What a HEIC or a TIFF becomes. */
  jpeg?: Lazy;
  /** In the order of the sizes. A copy's name follows the photo's id. */
  copies: { size: string; name: string; content: Lazy; shape: number }[];
}

/** What the build made of a name in `pictures`, `poster` or `album`. */
export interface Prepared {
  /** What saves know a copy by. Without one, the game derives it from `url`. */
  id?: string;
  /** The address that readers fetch. */
  url: string;
  /** The address of what the author named. */
  original: string;
  /** What the site says in its place, if that address leads to a location. */
  standIn?: string;
  /** What the build knows it by: the same for the same content, where it has seen that. */
  key: string;
  /** The address of a copy for the cover. */
  poster?: string;
  /** Its height to its width. */
  shape?: number;
  /** The copy's name within the games' folder. */
  copy?: string;
  /** Publishes it, and gives its address from a list in a folder beside `photos`. */
  thumbnail?(): string;
  /** Of the original, where the build has seen that. */
  pixels?: number;
  /** The id that its content would give it. */
  content?: string;
  /** Its host did not give it. */
  isUnfetched?: boolean;
  /** An album's pictures. */
  members?: Listed[];
}

/** A picture of an album, with what its list says of it. */
export type Listed = Prepared & { words: Words };
export type Words = { caption?: string; post?: string; title?: string; date?: string };

/** A built file with one blank: the text on both sides of it, and what the build filled in. */
export type Template<Value> = { parts: string[]; value: Value };

/** installed.json, from game/tools/packages.py. */
export interface Installed {
  files: string[];
  /** Those of `lightplay hexo` whose content the package holds. */
  options: string[];
  runtime: Record<string, string>;
  /** The files that differ from one site to another. Each names the one before it. */
  templates: {
    player: Template<Manifest>;
    /** Its blank is the player's name. */
    loader: Template<string>;
    /** Its blank is the site's own tags and the loader's tag. The value is the loader's name. */
    page: Template<string>;
    serviceWorker: Template<typeof LIGHTPLAY_APP>;
  };
  games: Games;
  attributes: AttributeTable;
  /** In one attribute. */
  mostCharacters: number;
  rewardAttributes: string[];
}
