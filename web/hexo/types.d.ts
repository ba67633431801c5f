// The parts of Hexo that the plugin uses, and what the plugin's own files pass to each other.

export interface Post {
  source?: string;
  full_source?: string;
  asset_dir?: string;
  path: string;
  lang?: string;
  raw?: string;
  content?: string;
  excerpt?: string;
  save?(): Promise<unknown>;
  /** What its tags made: JPEGs in base64 by route, and HTML by name. */
  _lightplay?: { stamp: string; albums: Albums; posters: Attributes; rewards: Attributes };
}

type Posts = { toArray(): Post[] };
export type Locals = { posts: Posts; pages: Posts };

export interface Hexo {
  base_dir: string;
  source_dir: string;
  config: { url: string; root: string; language: unknown; post_asset_folder: boolean; lightplay?: unknown };
  log: { warn(text: string): void };
  model(name: string): Posts;
  render: { renderSync(data: { text: string; engine: string; path?: string }): string };
  route: { get(path: string): NodeJS.ReadableStream | undefined; set(path: string, data: unknown): void };
  extend: {
    filter: { register(name: string, run: (data: any) => unknown, priority?: number): void };
    generator: { register(name: string, routes: (locals: Locals) => object[]): void };
    injector: {
      register(place: string, html: string): void;
      list(): Record<string, Record<string, Set<string> | undefined>>;
    };
    tag: {
      register(
        name: string,
        render: (this: Post, args: string[], body: string) => string,
        options: { ends: boolean },
      ): void;
      unregister(name: string): void;
    };
  };
}

/** installed.json, from game/tools/hexo.py. */
export interface Installed {
  files: string[];
  runtime: Record<string, string>;
  games: Games;
}

/** By the route of its list: a folder under source/, and where Hexo publishes it. */
export type Albums = Record<string, { folder: string; route: string }>;

export interface Settings {
  path: string;
  accent: string;
  defaults: Attributes;
  albums: Albums;
}

export interface Site {
  hexo: Hexo;
  installed: Installed;
  checker: InstanceType<typeof import("./checker.cjs").Checker>;
  settings: Settings;
  rewards: Map<string, string>;
}

export type Context = Site & { post: Post };
/** From where a file is named. */
export type Place = Pick<Context, "hexo" | "settings" | "post">;
export type Tag = (context: Context, args: string[], body: string) => string;
