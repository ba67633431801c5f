// Shapes that only the page knows.

/** What the loader's element lends to its player. */
interface Mount {
  element: HTMLElement;
  room: HTMLElement;
  /** The loader's URL. */
  base: string;
  onState(state: GameState): void;
  onReady(): void;
  onFault(message: string): void;
  retry(): void;
}

/** What the page around a game decides. */
interface Environment {
  theme: string;
  lang: string;
  /** The reader asks for reduced motion. */
  prefersReducedMotion: boolean;
  poster(game: string): string;
  /** As written, or empty. */
  attribute(name: string): string;
  text(key: string, value?: unknown): string;
}

/** What a player lends to the game that runs in it. */
interface RunContext {
  frame: HTMLElement;
  layout: HTMLElement;
  stage: HTMLElement;
  canvas: HTMLCanvasElement;
  site: Site;
  channel: import("./engine/channel.js").Channel;
  signal: AbortSignal;
  reward: import("./reward.js").Reward;
  env(): Environment;
  gameNamed(name: unknown): Games[string] | undefined;
}

interface Window {
  Lightplay: unknown;
}
interface Navigator {
  connection?: { saveData?: boolean; effectiveType?: string };
}
