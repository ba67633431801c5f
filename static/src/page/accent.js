// An author's accent colour, which the board takes too.

/** As #rrggbb, or empty. @param {HTMLElement} frame */
export function accentOf(frame) {
  const written = getComputedStyle(frame).getPropertyValue("--lightplay-accent").trim();
  const context = written && CSS.supports("color", written) && new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) return "";
  context.fillStyle = written;
  // Reading a pixel gives noise where the browser resists fingerprinting.
  if (String(context.fillStyle).startsWith("#")) return String(context.fillStyle);
  context.fillRect(0, 0, 1, 1);
  const parts = [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}
