// IPTC, in which photo managers write the names of places.

const [MARK, RECORD, HEADER] = [0x1c, 2, 5];
// The codes and names of the location, the city, the part of it, the province and the country.
const PLACES = [26, 27, 90, 92, 95, 100, 101];

/** Whether it named a place. The other fields move up, and zeros fill the end. @param {Buffer} fields */
export function wipeIptc(fields) {
  let [at, found] = [0, false];
  while (at + HEADER <= fields.length && fields[at] === MARK) {
    const length = Math.min(HEADER + fields.readUInt16BE(at + 3), fields.length - at);
    if (fields[at + 1] === RECORD && PLACES.includes(fields[at + 2])) {
      found ||= !!fields.toString("latin1", at + HEADER, at + length).trim();
      fields.copyWithin(at, at + length).fill(0, fields.length - length);
    } else at += length;
  }
  return found;
}

/** In a JPEG they lie in one of Photoshop's resources, after its name. @param {Buffer} resource from `8BIM` on */
export function wipeIptcResource(resource) {
  const sizeAt = 6 + ((resource[6] + 2) & ~1);
  if (!(sizeAt + 4 <= resource.length)) return false;
  return wipeIptc(resource.subarray(sizeAt + 4, sizeAt + 4 + resource.readUInt32BE(sizeAt)));
}
