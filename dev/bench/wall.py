"""The collection of a site with 10,000 photos, and what its index adds to a build."""

import gzip
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from dev.bench.lab import Lab, Row
from dev.bench.loading import FOUR_G
from dev.bench.photographs import FOR_THE_WEB, photograph
from dev.bench.processes import page_memory
from dev.bench.projects import PAGE, finish, forget, install
from dev.bench.server import Server
from game.tools.runtime.archives import write_tree
from game.tools.site.output import read_files

MANY, FEW, BUILT = 10_000, 1000, 400
_SMALL = (480, 360)  # a thumbnail is made from fewer pixels than that
_IN_A_POST = 10
_WALL = '<script src="/games/lightplay.js"></script><lightplay-collection></lightplay-collection>'
_SCROLLER = "document.querySelector('lightplay-collection').shadowRoot.querySelector('.scroller')"
_HAS_PICTURES = f"""() => {{
  const pictures = [...({_SCROLLER}?.querySelectorAll("img") ?? [])];
  return pictures.length && pictures.every((picture) => picture.naturalWidth) && performance.now();
}}"""
# Gives the share of display frames in which it ran, over six seconds at 1,500 px a second.
_SCROLL = f"""async () => {{
  const [scroller, frame] = [{_SCROLLER}, () => new Promise(requestAnimationFrame)];
  let [start, time, frames] = [await frame(), 0, 0];
  for (; (time = (await frame()) - start) < 6000; frames++) scroller.scrollTop = 1.5 * time;
  return (frames + 1) / Math.round(time * 0.06);
}}"""


def measure(lab: Lab) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        install(root)
        yield _cost_of_index(root, min(lab.runs, 3))
        photos, figures = photograph(root / "small", MANY, _SMALL, quality=85), {}
        for count in (FEW, MANY):
            _write_site(folder := root / str(count), photos[:count], "photos: true\ncollection: true")
            finish(folder)
            files = {f"games/{name}": data for name, data in read_files(folder / "public" / "games").items()}
            with Server(files) as server, server.slowed(FOUR_G):
                runs = [_visit(lab._replace(server=server)) for _ in range(lab.runs)]
            figures[count] = [median(each) for each in zip(*runs, strict=True)]
    seconds, sent, zipped, workers, smooth, memory = figures[MANY]
    measured = f"{sent / 1000:.0f} KB ({zipped / 1000:.0f} with gzip), in {seconds:.1f} s"
    yield Row(f"The wall's first screen, of {MANY:,} photos on 4G", measured, "250 KB", sent <= 250_000)
    yield Row("… the workers that it starts", f"{workers:.0f}", "0", not workers)
    yield Row("… frames with a new picture, as it scrolls", f"{smooth:.1%}", "98%", smooth >= 0.98)
    ratio = memory / figures[FEW][-1]
    yield Row(
        "… the page's memory then",
        f"{memory / 1e6:.0f} MB, {ratio:.2f}× that for {FEW:,}",
        "1.5×",
        ratio <= 1.5,
    )


def _visit(lab: Lab) -> tuple[float, ...]:
    with lab.phone(_WALL) as phone:
        page = phone.page
        page.wait_for_selector(".scroller")
        seconds = page.wait_for_function(_HAS_PICTURES, polling=25).json_value() / 1000
        files = lab.downloads().values()
        sent, zipped = sum(map(len, files)), sum(min(len(each), len(gzip.compress(each))) for each in files)
        smooth = page.evaluate(_SCROLL)
        return seconds, sent, zipped, len(page.workers), smooth, page_memory(lab.browser)


def _cost_of_index(root: Path, runs: int) -> Row:
    photos, folder = photograph(root / "web", BUILT, FOR_THE_WEB, quality=85), root / "timed"

    def first_build(settings: str) -> float:
        forget(folder)
        _write_site(folder, photos, settings)
        return finish(folder).seconds

    pairs = [
        (first_build("photos: true"), first_build("photos: true\ncollection: true")) for _ in range(runs)
    ]
    plain, indexed = map(median, zip(*pairs, strict=True))
    measured = f"{indexed / plain - 1:+.0%}: {indexed:.1f} s against {plain:.1f}"
    return Row(
        f"What the index adds to a first build of {BUILT} photos of 1,600 px",
        measured,
        "+25%",
        indexed <= 1.25 * plain,
    )


def _write_site(folder: Path, photos: list[Path], settings: str) -> None:
    """Its posts are spread over twelve years."""
    files = {"lightplay.yml": settings.encode()}
    posts = range(len(photos) // _IN_A_POST)
    for post in posts:
        own, month = photos[post * _IN_A_POST :][:_IN_A_POST], post * 144 // len(posts)
        images = "".join(f'<img src="/{photo.name}" alt="黄昏的港口，第 {photo.stem} 张">' for photo in own)
        page = PAGE % f"<h1>从海边到山里，第 {post} 天</h1>{images}"
        files[f"public/{2015 + month // 12}/{1 + month % 12:02}/day-{post}/index.html"] = page.encode()
    write_tree(folder, files)
    for photo in photos:
        (folder / "public" / photo.name).hardlink_to(photo)
