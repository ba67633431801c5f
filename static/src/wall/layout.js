// Where each year and each tile lies on the wall, in CSS px. It measures nothing, so 10,000 cost no more than ten.

/** `places` are those of its pictures that are shown, and `first` counts the tiles before them.
 * @typedef {{name: string, start: number, end: number, months: [month: string, start: number][], places: number[],
 *            first: number, top: number, tilesTop: number}} Year */

const MOST_WITHOUT_MONTHS = 18;

/** @param {[string, number][]} months each with its count @returns {Year[]} */
export function yearsOf(months) {
  /** @type {Year[]} */
  const years = [];
  for (const [month, count] of months) {
    const [name, start] = [month.slice(0, 4), years.at(-1)?.end ?? 0];
    if (years.at(-1)?.name !== name)
      years.push({ name, start, end: start, months: [], places: [], first: 0, top: 0, tilesTop: 0 });
    const year = years[years.length - 1];
    year.end += count;
    if (month.length === 7) year.months.push([month, start]);
  }
  return years;
}

export class Layout {
  /** @param {Year[]} years @param {number[]} shown the pictures' places, in order @param {number} width
   * @param {number} scale of the reader's text */
  constructor(years, shown, width, scale) {
    this.shown = shown;
    this.gap = width < 480 ? 6 : 10;
    this.columns = Math.max(2, Math.round(width / (width < 480 ? 108 : width < 900 ? 150 : 176)));
    this.pitch = Math.floor((width + this.gap) / this.columns);
    this.side = this.pitch - this.gap;
    this.height = 0;
    let first = 0;
    /** @type {Year[]} */
    this.years = years.flatMap((year) => {
      const places = shown.filter((at) => year.start <= at && at < year.end);
      if (!places.length) return [];
      const hasShown = (/** @type {[string, number]} */ [, start], /** @type {number} */ at) =>
        places.some((place) => start <= place && place < (year.months[at + 1]?.[1] ?? year.end));
      const found = places.length > MOST_WITHOUT_MONTHS ? year.months.filter(hasShown) : [];
      // As many as one row holds, evenly spread.
      const count = found.length > 1 ? Math.min(found.length, Math.floor(width / (44 * scale))) : 0;
      const months = Array.from({ length: count }, (_, at) => found[Math.round((at * found.length) / count)]);
      const [top, head] = [this.height, 54 * scale + (count ? 42 : 0)];
      this.height += head + Math.ceil(places.length / this.columns) * this.pitch + 12;
      first += places.length;
      return { ...year, places, months, first: first - places.length, top, tilesTop: top + head };
    });
  }

  /** @param {number} tile its number among those shown */
  #yearOf(tile) {
    return this.years.findLast(({ first }) => first <= tile) ?? this.years[0];
  }

  /** @param {number} tile */
  cornerOf(tile) {
    const { first, tilesTop } = this.#yearOf(tile);
    const [row, column] = [Math.floor((tile - first) / this.columns), (tile - first) % this.columns];
    return { x: column * this.pitch, y: tilesTop + row * this.pitch };
  }

  /** @param {number} y */
  yearAt(y) {
    return this.years.findLast(({ top }) => top <= y) ?? this.years[0];
  }

  /** The first tile of the row at this height, or of the next. @param {number} y */
  tileAt(y) {
    const { first, places, tilesTop } = this.yearAt(y) ?? { first: 0, places: [], tilesTop: 0 };
    return (
      first + Math.min(places.length, Math.max(0, Math.floor((y - tilesTop) / this.pitch)) * this.columns)
    );
  }

  /** The tile that lies a row higher or lower, perhaps in another year. @param {number} tile @param {1 | -1} way */
  beyond(tile, way) {
    const year = this.#yearOf(tile);
    const column = (tile - year.first) % this.columns;
    const rowStart = tile - column;
    // Any tile of that row.
    const other = way > 0 ? Math.min(rowStart + this.columns, year.first + year.places.length) : rowStart - 1;
    if (other < 0 || other >= this.shown.length) return tile;
    const { first, places } = this.#yearOf(other);
    return Math.min(other - ((other - first) % this.columns) + column, first + places.length - 1);
  }
}
