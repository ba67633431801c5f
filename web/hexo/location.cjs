// Hexo copies a photo as it is, GPS position included. This cleans the copy of each one that a game names.
"use strict";

const { buffer } = require("node:stream/consumers");
const { picturesIn } = require("./albums.cjs");
const { siteUrl } = require("./urls.cjs");

/** Its pixels, colours and way up, and nothing else. @param {Buffer} jpeg */
function bareJpeg(jpeg) {
  const kept = [jpeg.subarray(0, 2)];
  for (let at = 2, end; at + 4 <= jpeg.length && jpeg[at + 1] !== 0xd9; at = end) {
    const marker = jpeg[at + 1];
    end = at + 2 + jpeg.readUInt16BE(at + 2);
    if (marker === 0xda) {
      const isData = (/** @type {number} */ next) => next === 0 || (next >= 0xd0 && next <= 0xd7);
      while (end < jpeg.length && (jpeg[end] !== 0xff || isData(jpeg[end + 1]))) end++;
    }
    const segment = jpeg.subarray(at, end);
    const label = segment.toString("latin1", 4, 16);
    if (marker < 0xe0 || /^(JFIF|ICC_PROFILE|Adobe)/.test(label)) kept.push(segment);
    const turn = /\x01\x12\0\x03\0\0\0\x01\0([^])|\x12\x01\x03\0\x01\0\0\0([^])/; // eslint-disable-line no-control-regex
    const found = label.startsWith("Exif") && turn.exec(segment.toString("latin1"));
    if (!found) continue;
    const orientation = (found[1] ?? found[2]).charCodeAt(0);
    const exif = `ffe100224578696600004d4d002a000000080001011200030000000100${String(orientation).padStart(2, "0")}000000000000`;
    kept.push(Buffer.from(exif, "hex"));
  }
  return Buffer.concat([...kept, Buffer.of(0xff, 0xd9)]);
}

/** @param {import("./types").Site} site */
async function removeLocations({ hexo, settings }) {
  const posts = ["Post", "Page"].flatMap((name) => hexo.model(name).toArray());
  const albums = Object.assign({}, settings.albums, ...posts.map((post) => post._lightplay?.albums));
  const named = posts.flatMap(({ content }) =>
    Array.from(content?.matchAll(/ (?:pictures|poster|poster-light)="([^"]*)"/g) ?? [], (found) => found[1]),
  );
  const urls = [
    ...named.join(" ").split(" "),
    ...Object.values(albums).flatMap((each) => picturesIn(hexo, each)),
  ];
  const root = siteUrl(hexo, "");
  for (const url of new Set(urls.filter((url) => url.startsWith(root)))) {
    const route = decodeURIComponent(url.slice(root.length));
    const stream = hexo.route.get(route);
    const photo = stream && (await buffer(stream));
    if (photo?.[0] === 0xff && photo[1] === 0xd8) hexo.route.set(route, bareJpeg(photo));
    else if (photo && /\.tiff?$|Exif|EXIF|eXIf|xmpmeta/i.test(route + photo.toString("latin1")))
      throw new Error(`${route} may hold a location, which can be removed only from a JPEG`);
  }
}

module.exports = { removeLocations };
