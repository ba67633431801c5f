// Shapes that only the page knows.

/** What the loader's element gives its `Player`. */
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

/** What a game takes from the page around it. */
interface Environment {
  theme: string;
  lang: string;
  prefersReducedMotion: boolean;
  /** The URL of a game's general poster. */
  poster(game: string): string;
  /** As written, or empty. */
  attribute(name: string): string;
  text(key: string, value?: unknown): string;
}

/** The elements and services that a `Player` gives to one run of its game. */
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
  Lightplay: Record<string, unknown> & { tell(name: "prewarm", hint: Prewarm): unknown };
}
interface Navigator {
  connection?: { saveData?: boolean; effectiveType?: string };
}

/** Why to get ready for a photo. `picture` is the address of the one that is likely to be played. */
type Prewarm = { isReachedFor?: boolean; picture?: string };
