"""The ways in which a reader on 4G comes to a game, each as the milliseconds until it is playable."""

import contextlib
import functools
import io
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from dev.bench.lab import LOADER, Lab, Phone, element
from dev.bench.loading import FOUR_G
from dev.bench.photographs import FOR_THE_WEB, photograph
from dev.bench.reading import TEXT
from game.element.challenge import Challenge, Rival, write_link
from game.pictures import names
from game.pictures.picture import read_picture

READING_MS = 4000
_STORED_MS = 5000  # by then a first visit has stored all that it keeps
_BOARD = ">../...,.......,.../..*"
_PHOTOS = '<meta name="lightplay-photos" content="main">'
_IMAGE = '<img src="/photo.jpg" width="374" height="280" alt="The harbour" {}>'
_AS_BUILT = 'data-lightplay="/copy.jpg" data-lightplay-id="0123456789ab"'
# From the press to the first display frame in which a picture that has loaded lies over the post.
_TIME_PRESS = """() => addEventListener("pointerdown", () => {
  const within = (each) => [each, ...(each.shadowRoot ? all(each.shadowRoot) : [])];
  const all = (root) => [...root.querySelectorAll("*")].flatMap(within);
  const shows = (each) =>
    each.matches("dialog[open], html > lightplay-photo") && within(each).some((part) => part.naturalWidth);
  meters.pressedAt = performance.now();
  requestAnimationFrame(function look() {
    if (all(document).some(shows)) meters.shownAt = performance.now();
    else requestAnimationFrame(look);
  });
}, {capture: true, once: true})"""


@functools.cache
def _photo_files() -> dict[str, bytes]:
    """A photo as a post shows it, and its copy as a site's build would make it."""
    with tempfile.TemporaryDirectory() as scratch:
        [photo] = photograph(Path(scratch, "photos"), 1, FOR_THE_WEB, quality=85)
        with Image.open(photo) as image:
            image.resize((1440, 1080)).save(copy := io.BytesIO(), "JPEG", quality=75)
        return {"photo.jpg": photo.read_bytes(), "copy.jpg": copy.getvalue()}


@contextlib.contextmanager
def _reader(lab: Lab, markup: str, *, has_played: bool = False, fragment: str = "") -> Iterator[Phone]:
    lab.server.files |= _photo_files()
    with lab.playing("jigsaw") if has_played else lab.phone("") as phone:
        phone.page.wait_for_timeout(_STORED_MS if has_played else 0)
        phone.page.goto("about:blank")
        lab.publish(LOADER + markup)
        with lab.server.slowed(FOUR_G):
            phone.page.goto(lab.server.url("post.html") + fragment, wait_until="commit")
            yield phone


def cold_start(lab: Lab, game: str, load: str = "eager") -> float:
    with lab.server.slowed(FOUR_G), lab.phone(LOADER + element(game, level=3, load=load)) as phone:
        return phone.ready()


def later_visit(lab: Lab, game: str) -> float:
    with _reader(lab, element(game, level=3, load="eager"), has_played=True) as phone:
        return phone.ready()


def _press(phone: Phone, target: str) -> tuple[float, float]:
    """Gives the times from the press until the game is playable, and until the photo is on the screen."""
    phone.page.wait_for_function(f"() => performance.now() > {READING_MS}", polling=50)
    phone.page.evaluate(_TIME_PRESS)
    phone.page.locator(target).first.tap()
    ready = phone.ready()
    pressed, shown = phone.page.evaluate("[meters.pressedAt, meters.shownAt]")
    return ready - pressed, (shown or ready) - pressed


def photo_button(lab: Lab, *, has_played: bool, is_built: bool = True) -> tuple[float, float]:
    markup = _PHOTOS + _IMAGE.format(_AS_BUILT if is_built else "") + TEXT
    with _reader(lab, markup, has_played=has_played) as phone:
        return _press(phone, "lightplay-photo button")


def wall_photo(lab: Lab, *, has_played: bool) -> float:
    with _reader(lab, "<lightplay-collection></lightplay-collection>", has_played=has_played) as phone:
        return _press(phone, "lightplay-collection button:has(img)")[0]


def friends_link(lab: Lab, game: str) -> float:
    """To a game on the post's third screen."""
    if game == "beam":
        markup, puzzle = element(game, board=_BOARD), ["b", _BOARD]
    else:
        name = names.linked(read_picture("/copy.jpg", lab.server.url("")).id)
        markup = element(game, size=4, pictures="/copy.jpg")
        puzzle = ["free", "4x3", "1.333333", "s", "4", "", "bench", names.with_seed(name, "bench")]
    link = write_link("g", Challenge(game, Rival(30, 60, 30), tuple(puzzle)))
    with _reader(lab, TEXT + markup, fragment=link) as phone:
        milliseconds = phone.ready()
        phone.until("state.rival")
        return milliseconds


def games_page(lab: Lab, game: str) -> float:
    with lab.phone("") as phone, lab.server.slowed(FOUR_G):
        phone.page.goto(lab.server.url(f"play.html?game={game}"), wait_until="commit")
        return phone.ready()


def app_offline(lab: Lab, game: str) -> float:
    with lab.phone("") as phone:
        phone.page.goto(address := lab.server.url(f"play.html?game={game}"))
        phone.until("navigator.serviceWorker.controller")
        phone.page.wait_for_timeout(_STORED_MS)
        page = phone.page.context.new_page()
        phone.page.close()
        page.context.set_offline(True)
        page.goto(address, wait_until="commit")
        return Phone(page).ready()
