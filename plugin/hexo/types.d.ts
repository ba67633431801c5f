// The parts of Hexo that the plugin uses.

type Moment = { clone(): Moment; tz(zone: string): Moment; format(pattern: string): string };

export interface Post {
  source?: string;
  full_source?: string;
  asset_dir?: string;
  path: string;
  title?: unknown;
  date: Moment;
  password?: unknown;
  encrypt?: unknown;
  /** Its content, where hexo-blog-encrypt keeps that. */
  origin?: string;
  lang?: string;
  raw?: string;
  content?: string;
  excerpt?: string;
  _id: string;
  _content: string;
  save(): Promise<unknown>;
  /** Its games and rewards as bare elements. An encrypting plugin may hide them in `content`. */
  _lightplay?: { format: number; markup: string };
  /** Set for the render of a post that is to be encrypted with its games finished. */
  _finish?(html: string): Promise<string>;
}

export interface Asset {
  _id: string;
  path: string;
  source: string;
  renderable: boolean;
}

type Model<T> = { toArray(): T[]; findById(id: string): T | undefined; save(data: object): Promise<unknown> };

export interface Hexo {
  base_dir: string;
  source_dir: string;
  public_dir: string;
  lib_dir: string;
  _generate(options: unknown): Promise<unknown> | undefined;
  env: { cmd: string };
  config: {
    url: string;
    root: string;
    title?: unknown;
    language: unknown;
    timezone?: string;
    post_asset_folder: boolean;
    lightplay?: unknown;
  };
  log: { info(text: string): void; warn(text: string): void; error(text: string): void };
  model(name: "Post" | "Page"): Model<Post>;
  model(name: "Asset" | "PostAsset" | "Cache"): Model<Asset>;
  locals: { get(name: "posts" | "pages"): { toArray(): Post[] } };
  post: { render(path: string | undefined, data: object): Promise<Post> };
  render: { isRenderable(path: string): boolean };
  route: {
    routes: Record<string, { data: unknown; modified: boolean }>;
    list(): string[];
    format(path: string): string;
    get(path: string): NodeJS.ReadableStream | undefined;
    set(path: string, data: unknown): void;
    remove(path: string): void;
    isModified(path: string): boolean;
    emit(event: string, path: string): unknown;
  };
  extend: {
    console: { alias: Record<string, string> };
    filter: { register(name: string, run: (data: any) => unknown, priority?: number): void };
    tag: { register(name: string, render: (args: string[]) => string): void };
  };
}
