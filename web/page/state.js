// The element's read-only `state`, kept up to date from the changes that Python sends.

/** @template T @param {T} value @returns {T} */
function frozen(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The same object if nothing changed. @param {GameState} state @param {FrameChanges} changes @returns {GameState} */
export function nextState(state, { state: whole, values, items }) {
  if (!whole && !values && !items) return state;
  /** @type {any} */
  const next = whole ?? { ...state, ...values };
  for (const [name, changed] of Object.entries(items ?? {}))
    next[name] = Object.assign([...next[name]], changed);
  return frozen(next);
}
