// The shapes that the loader, the page's modules, the worker and Python pass to each other.

interface Manifest {
  live: string;
  card: string;
  comments: string;
  wall: string;
  worker: string;
  /** The list of the site's own pictures, and what the wall shows: that, an album's list or the index of photos. */
  pictures: string;
  collection: string;
  files: Record<string, { url: string; size: number }>;
  /** Another address of the games' folder, ending in a slash, or empty. */
  cdn: string;
  dev: boolean;
}

/** From each game's about.py. */
type Games = Record<
  string,
  {
    title: [english: string, chinese: string];
    levels: number;
    /** An element that has one of these attributes needs no `game`. */
    namedBy: string[];
    takesPhotos: boolean;
    /** Whether its poster stands for the chooser. */
    isCover: boolean;
    posters: { small: string; large: string };
    /** The colour round its poster. */
    backdrop: string;
  }
>;

/** See `Attribute` in game/element/attributes.py. */
type AttributeTable = Record<
  string,
  { affects: "puzzle" | "deal" | "play" | "page"; holdsUrls: boolean; renames: boolean; separator: string }
>;

// The build puts values in the place of these names.
declare const LIGHTPLAY_PLAYER: string;
declare const LIGHTPLAY_PHOTO_BUTTONS: string;
declare const LIGHTPLAY_PHOTO_DIALOG: string;
declare const LIGHTPLAY_PHOTO_STYLES: string;
declare const LIGHTPLAY_MARK_STYLES: string;
declare const LIGHTPLAY_WALL_STYLES: string;
/** For the service worker: the page's file, the addresses that it answers, and all that it needs. */
declare const LIGHTPLAY_APP: { page: string; addresses: string[]; files: string[] };
declare const LIGHTPLAY_MANIFEST: Manifest;
declare const LIGHTPLAY_GAMES: Games;
/** By theme, from game/paint/theme.py. */
declare const LIGHTPLAY_PALETTES: Record<string, Record<string, string>>;
declare const LIGHTPLAY_ATTRIBUTES: AttributeTable;
declare const LIGHTPLAY_ATTRIBUTE_EFFECTS: Record<string, string>;
declare const LIGHTPLAY_ATTRIBUTE_NAMES: string;
declare const LIGHTPLAY_SEPARATORS: Record<string, string>;
declare const LIGHTPLAY_REWARD_ATTRIBUTES: string[];
declare const LIGHTPLAY_HEAVY_SAVES: string[];
declare const LIGHTPLAY_MAX_PICTURE_PIXELS: number;
declare const LIGHTPLAY_MAX_IMPORT_BYTES: number;
declare const LIGHTPLAY_STALL_MS: number;
declare const LIGHTPLAY_FAULTS: Record<string, [english: string, chinese: string]>;
declare const LIGHTPLAY_LOADER_FAULTS: (typeof LIGHTPLAY_FAULTS)[string][];
declare const LIGHTPLAY_LINK_TEXTS: typeof LIGHTPLAY_FAULTS;
declare const LIGHTPLAY_COVER_STYLES: string;
declare const LIGHTPLAY_PANEL_STYLES: string;

/** The manifest, and the loader's address, to which its URLs are relative. */
interface Site extends Manifest {
  base: string;
}

/** What the games' own page takes from the site that it is in. `home` is an address. */
type Blog = { title?: string; home: string; accent: string; attributes: Attributes };

type Attributes = Record<string, string>;
type GameState = Readonly<{ game: string | null; phase: string } & Record<string, unknown>>;
/** An event of game/events.py or a cue of game/cues.py: its class's name, and its fields. */
type GameMessage = { type: string } & Record<string, any>;
type Box = [x: number, y: number, width: number, height: number];
/** See game/jigsaw/play/planes.py. */
type Plane = [x: number, y: number, scale: number, window: Box];
type PlaneItem = { plane: string; reach?: number; x: number; y: number; size: number; visible: boolean };
/** New texts by key; null deletes, and false is an entry whose text is not at hand. */
type SaveChanges = Record<string, string | false | null>;
/** Why a game cannot run: a key of game/words/faults.py, and what the console is told. */
type Fault = { kind: string; detail: string };

// The panel model of game/panel.py.
interface PanelButton {
  command: string;
  label: string;
  icon: string;
  outline?: string;
  enabled: boolean;
  pressed: boolean | null;
  primary: boolean;
  note: string;
  stars: number | null;
  swatch: string;
  is_hidden: boolean;
}
interface PanelDialog {
  title: string;
  lines: string[];
  sections: { buttons: PanelButton[]; heading: string; style: string }[];
  stars: number | null;
  code: string;
  caption: string;
  style: string;
}
interface PanelModel {
  title: string;
  subtitle: string;
  stats: { label: string; value: string; urgent: boolean }[];
  tools: PanelButton[];
  message: string;
  is_warning: boolean;
  notice: string;
  action: PanelButton | null;
  description: string;
  dialog: PanelDialog | null;
  corner: PanelButton[];
  race: [own: number, rival: number] | null;
}

/** What changed in a frame, from game/hosts/wire.py. */
interface FrameChanges {
  panel?: Partial<PanelModel>;
  state?: GameState;
  values?: Record<string, unknown>;
  items?: Record<string, Record<number, unknown>>;
  grabs?: Box[];
  gestures?: string[];
  cursor?: string;
  cues?: GameMessage[];
}

/** What one step of a game tells the page. */
interface StepReport {
  page?: FrameChanges;
  saves?: SaveChanges;
  closed?: boolean;
  /** The canvas has lost its pixels. */
  lost?: boolean;
  refusal?: Record<string, string>;
  crash?: string;
  /** How many of the page's batches of events have been handled. */
  handled?: number;
}

interface Diagnostics {
  pythonObjects: number;
  wasmBytes: number;
  games: number;
  steps: number;
  frames: number;
  /** Whether Python came from a snapshot. */
  isRestored: boolean;
}
