// What XMP and a PNG's text call a location. A name is judged without its prefix, which a writer may choose.

const TELLS =
  /(Lat|Longt?)itude$|^(GPS(Altitude|AreaInformation|Coordinates|Position)|City|State|Country(Code|Name)?|(Sub|dcterms)?Location(Created|Shown|Name)?|ProvinceState|WorldRegion|cellid|cgi)$/i;
// These tell nothing alone, and a camera writes some of them when it has no position.
const GOES_WITH = /^(GPS|RtkStd)|^(AbsoluteAltitude|lac|mcc|mnc|MakerNote)$/i;

const local = (/** @type {string} */ name) => name.slice(name.lastIndexOf(":") + 1);

export const belongsToLocation = (/** @type {string} */ name) =>
  TELLS.test(local(name)) || GOES_WITH.test(local(name));

/** A blank or a zero is a camera's word for no position. @param {string} name @param {string} value */
export const tellsLocation = (name, value) => TELLS.test(local(name)) && /[^\s0.,/+\-NSEW]/.test(value);
