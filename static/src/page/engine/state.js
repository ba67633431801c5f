// The element's read-only `state`, kept up to date from the changes that Python sends.

const FINGER = 22; // px

/** @template T @param {T} value @returns {T} */
function frozen(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** As `project` in game/jigsaw/ui/planes.py. @param {PlaneItem} item @param {Record<string, Plane>} planes */
function project({ plane, ...item }, planes) {
  delete item.reach;
  const [left, top, scale, [x, y, width, height]] = planes[plane];
  const [across, down] = [left + item.x * scale, top + item.y * scale];
  item.x = Math.round(across * 100) / 100;
  item.y = Math.round(down * 100) / 100;
  item.size *= scale;
  item.visible &&= across >= x && across <= x + width && down >= y && down <= y + height;
  return Object.freeze(item);
}

export class StateCopy {
  /** The same object until something changes. @type {GameState} */
  state = { game: null, phase: "loading" };
  /** As Python sent it, with positions relative to their planes. @type {Record<string, any>} */
  #sent = {};

  /** @param {FrameChanges} changes */
  take({ state: whole, values, items }) {
    if (!whole && !values && !items) return;
    const before = this.#sent;
    /** @type {Record<string, any>} */
    const sent = (this.#sent = whole ?? { ...before, ...values });
    for (const [name, changed] of Object.entries(items ?? {}))
      sent[name] = Object.assign([...sent[name]], changed);
    const { planes, ...state } = sent;
    const moved = Object.keys(planes ?? {}).filter(
      (name) => `${planes[name]}` !== `${before.planes?.[name]}`,
    );
    for (const name of this.#listsOnPlanes()) {
      const shown = /** @type {Record<string, any>} */ (this.state)[name];
      state[name] = Object.freeze(
        sent[name].map((/** @type {PlaneItem} */ item, /** @type {number} */ index) =>
          item === before[name]?.[index] && !moved.includes(item.plane)
            ? shown[index]
            : project(item, planes),
        ),
      );
    }
    this.state = frozen(/** @type {GameState} */ (state));
  }

  /** Whether a touch here takes hold of an item. @param {number} x @param {number} y */
  holds(x, y) {
    return this.#listsOnPlanes().some((name) =>
      this.#sent[name].some((/** @type {PlaneItem} */ sent) => {
        const item = project(sent, this.#sent.planes);
        const reach = Math.max((sent.reach ?? 0) * this.#sent.planes[sent.plane][2], FINGER);
        return sent.reach && item.visible && Math.max(Math.abs(item.x - x), Math.abs(item.y - y)) <= reach;
      }),
    );
  }

  #listsOnPlanes() {
    return Object.keys(this.#sent).filter((name) => this.#sent.planes && this.#sent[name]?.[0]?.plane);
  }
}
