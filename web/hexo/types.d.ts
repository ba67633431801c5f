// The parts of Hexo that the plugin uses, and what `lightplay hexo` tells it about the games.

export interface Post {
  source?: string;
  full_source?: string;
  asset_dir?: string;
  path: string;
  raw?: string;
}

export interface Hexo {
  base_dir: string;
  source_dir: string;
  config: { root: string; post_asset_folder: boolean };
  extend: {
    generator: { register(name: string, routes: (locals: { pages: Post[] }) => object[]): void };
    injector: { register(place: string, html: string): void };
    tag: {
      register(
        name: string,
        render: (this: Post, args: string[], body: string) => string,
        options?: { ends: boolean },
      ): void;
    };
  };
}

export interface Notation {
  kinds: Record<string, string>;
  spellings: Record<string, string>;
  mistakes: Record<string, string>;
  causes: Record<string, string>;
  maxSide: number;
}

export interface Installed {
  files: string[];
  games: Games;
  attributes: string[];
  notation: Notation;
}

export interface Context {
  hexo: Hexo;
  installed: Installed;
  post: Post;
}

declare global {
  const hexo: Hexo;
}
