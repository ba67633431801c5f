// Shapes that only the page knows.

/** What the loader's element lends to its player. */
interface Mount {
  element: HTMLElement;
  room: HTMLElement;
  site: Site;
  onState(state: GameState): void;
  onReady(): void;
  onFault(message: string): void;
  retry(): void;
}

interface Window {
  Lightplay: unknown;
}
interface Navigator {
  connection?: { saveData?: boolean };
}
