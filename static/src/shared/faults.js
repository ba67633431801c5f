// Why a game cannot run. game/words/faults.py has the words for each kind; the detail is for the console.

export const STALL_MS = LIGHTPLAY_STALL_MS;

export class LoadError extends Error {
  /** @param {string} kind @param {string} detail */
  constructor(kind, detail) {
    super(`${kind}: ${detail}`);
    /** @type {Fault} */
    this.fault = { kind, detail };
  }
}

/** @param {unknown} error @returns {Fault} */
export const faultOf = (error) =>
  error instanceof LoadError ? error.fault : { kind: "stopped", detail: String(error) };
