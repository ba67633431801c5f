/** Decoded here because fetching a data URL would need a wider content security policy. Nothing for any other URL.
 * @param {string} url */
export function fileInDataUrl(url) {
  const start = /^data:[^,]*;base64,/.exec(url)?.[0].length;
  return start ? new Blob([Uint8Array.from(atob(url.slice(start)), (c) => c.charCodeAt(0))]) : undefined;
}
