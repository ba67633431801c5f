"""npm's headbreaker, a jigsaw in JavaScript, under the same drag."""

from dev.bench.lab import Lab, Phone, Point
from dev.bench.processes import page_processes
from game.tools.runtime import archives
from game.tools.runtime.download import Pin, on_npm

_HEADBREAKER = Pin(
    "headbreaker-3.0.0.tgz", "4146700adb67065cf45fd145fd0e3005dc1f0a421edf330ca0ff6335dc07f075", on_npm
)
_KONVA = Pin("konva-6.0.0.tgz", "04db346717c73ce708e23f3d4915970d3be5437bbc303f60e43ae325100c0dfb", on_npm)
_REQUIRE = """
const loaded = { konva: { exports: Konva } };
function require(path) {
  const name = path.split("/").pop();
  if (!loaded[name]) modules[name]((loaded[name] = { exports: {} }));
  return loaded[name].exports;
}"""
_PAGE = """<div id="puzzle"></div><script src="rival.js"></script><script>
const image = Object.assign(new Image(), { src: "%s" }), [cols, rows] = [%d, %d];
meters.dealt = image.decode().then(() => {
  const headbreaker = require("index"), painter = new headbreaker.painters.Konva();
  const pieceSize = 340 / cols, outline = new headbreaker.outline.Rounded();
  const options = { width: 374, height: 500, pieceSize, proximity: 2, strokeWidth: 1, fixed: true };
  const canvas = new headbreaker.Canvas("puzzle", { ...options, image, painter, outline });
  canvas.adjustImagesToPuzzleWidth();
  canvas.autogenerate({ horizontalPiecesCount: cols, verticalPiecesCount: rows });
  canvas.shuffleGrid(0.3);
  canvas.draw();
  const layer = canvas.__konvaLayer__, piece = layer.children[layer.children.length - 1];
  piece.position({ x: 60, y: 440 });
  layer.draw();
  meters.game = () => ({ canvas: layer.canvas._canvas, state: {} });
  // Konva may draw twice in a display frame, of which a reader sees one picture.
  let isNew = false;
  layer.on("draw", () => (isNew = true));
  meters.drawn = 0;
  (function count() {
    meters.drawn += isNew;
    isNew = false;
    requestAnimationFrame(count);
  })();
});
</script>"""
_GRIP = (60, 440)
_LAG_MS = 300  # for what has been drawn to reach the screen


def picture_cost(lab: Lab, picture: str, cols: int, rows: int, end: Point, seconds: float) -> float:
    modules = "".join(
        f'"{name.removeprefix("src/").removesuffix(".js")}": (module) => {{\n{source.decode()}\n}},'
        for name, source in archives.members(_HEADBREAKER, "src/").items()
    )
    script = f"{archives.member(_KONVA, 'konva.min.js').decode()}\nconst modules = {{{modules}}};{_REQUIRE}"
    lab.server.files["rival.js"] = script.encode()
    with lab.phone(_PAGE % (picture, cols, rows)) as phone:
        phone.page.wait_for_load_state()
        phone.page.evaluate("meters.dealt")
        return drag_cost(lab, phone, _GRIP, end, seconds) / int(phone.page.evaluate("meters.drawn"))


def drag_cost(lab: Lab, phone: Phone, start: Point, end: Point, seconds: float) -> float:
    """Milliseconds of CPU in all threads that run and composite the page, since a canvas is rasterised
    later than its script's calls, and perhaps elsewhere."""
    processes = page_processes(lab.browser)

    def spent() -> float:
        phone.page.wait_for_timeout(_LAG_MS)
        return sum(times.user + times.system for times in (each.cpu_times() for each in processes))

    before = spent()
    phone.drag(start, end, seconds)
    return 1000 * (spent() - before)
