// Stands in for the loader and the CPython on pygbag's CDN: it starts Pyodide, and steps pygbag's scheduler.

import { loadPyodide } from "./pyodide/pyodide.mjs";

const download = async (url) => (await fetch(new URL(url, import.meta.url))).arrayBuffer();

const pyodide = (window.pyodide = await loadPyodide());
pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
for (const name of ["pygame", "pygbag"]) pyodide.unpackArchive(await download(`${name}.zip`), "zip");

// What `platform.fopen` asks of the page.
window.cross_file = function* (url, path) {
  let content;
  download(new URL(url, location.href)).then((buffer) => (content = new Uint8Array(buffer)));
  while (!content) yield 0;
  pyodide.FS.writeFile(path, content);
  yield path;
};
window.python = {};

pyodide.FS.writeFile("/page.py", document.querySelector("script[data-python]").text);
const step = pyodide.runPython(new TextDecoder().decode(await download("start.py")));
requestAnimationFrame(function frame() {
  step();
  requestAnimationFrame(frame);
});
