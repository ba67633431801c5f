// What the core asks of a site generator, and what its own files pass to each other.

/** A built site. A path is a published file's name from the site's root, not encoded: `images/海.jpg`. */
export interface Site {
  /** The site's address, such as `https://a.example`, where it is known. */
  origin?: string;
  /** Its sub-path, encoded, with a slash at both ends. Where it is not known, addresses are relative. */
  root?: string;
  title?: string;
  paths: string[];
  /** Where it lies on the disk, if it is published as it is. */
  fileOf(path: string): string | undefined;
  read(path: string): Promise<Buffer>;
  /** Adds a file of ours. Equal paths of `file`s have equal content. */
  publish(path: string, content: Content): void;
  /** Puts a file in the place of one of the site's own. Without a `file`, nothing is published there. */
  replace(path: string, file?: string): void;
  isReplaced(path: string): boolean;
  authorOf(game: Game, page: Page): Author;
  /** The address of the post that a photo belongs to, on a page that shows many posts. */
  postOfPhoto?(source: string, page: Page): string | undefined;
  /** Whether its finished pages may come to be finished again. */
  isFinishedInPlace: boolean;
  /** Where its sources and its node_modules are. */
  projectFolder: string;
  log: { info(text: string): void; warn(text: string): void };
}

export type Content = { file: string } | { data: Buffer | string };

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
  accent: string;
  /** Empty, `true` or a selector. */
  photos: string;
  defaults: Attributes;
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
  games: Game[];
  rewards: Element[];
  /** Where the head ends, if it has one. */
  head?: number;
  scripts: string[];
}

/** A photo that is ready to be published, by the size of each copy. Without copies, it plays as it is. */
export interface Photo {
  id: string;
  copies: Record<string, { name: string; file: string; shape: number }>;
}

/** What the build made of a name in `pictures`, `poster` or `album`. */
export interface Prepared {
  /** The address of what the author named. Saves know a picture or an album by it. */
  original: string;
  /** The address that readers fetch. */
  url: string;
  /** The same for the same content, where the build has seen it. */
  id: string;
  /** The address of a copy for the cover. */
  preview?: string;
  /** Its height to its width. */
  shape?: number;
}

/** installed.json, from game/tools/packages.py. */
export interface Installed {
  files: string[];
  runtime: Record<string, string>;
  games: Games;
  attributes: AttributeTable;
  rewardAttributes: string[];
}
