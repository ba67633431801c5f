/** Something that the author can mend. */
export class Mistake extends Error {
  /** @param {string} message @param {number | null} [line] within a board's text */
  constructor(message, line) {
    super(message);
    this.line = line;
    this.stack = message; // Hexo prints it, and where we noticed is of no use to an author
  }
}

/** Says in front of a mistake what it is about.
 * @template T @param {string} subject @param {() => T | Promise<T>} work @returns {Promise<T>} */
export async function about(subject, work) {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Mistake ? new Mistake(`${subject}${error.message}`) : error;
  }
}

export const messageOf = (/** @type {unknown} */ error) =>
  error instanceof Error ? error.message : String(error);
