// The games' files, as this page reaches them.

/** @param {string} base the loader's address @returns {Site} */
export const siteAt = (base) => ({ ...LIGHTPLAY_MANIFEST, base });

/** Whether the loader came from another origin. The games' own page there would not have this site's saves.
 * @param {Site} site */
export const isForeign = ({ base }) => new URL(base).origin !== location.origin;
