"""A first-time reader on 4G, and a post with a game further down."""

from collections.abc import Iterator
from statistics import median

from dev.bench.lab import LOADER, Lab, Row, element
from dev.bench.loading import FOUR_G

_READING_MS = 8000
# After it, a game lies on the third screen.
TEXT = "<p>A short paragraph of the post, which takes two lines and a while to read.</p>" * 20
_PAINTS = """() => {
  const seen = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  const shift = seen("layout-shift").reduce((sum, entry) => sum + entry.value, 0);
  return [seen("largest-contentful-paint").at(-1).startTime, shift];
}"""


def _post(lab: Lab, game: str = "") -> str:
    """Without a game it has no loader either."""
    pictures = sorted(name for name in lab.server.files if name.startswith("pictures/"))[:2]
    first, second = (f'<img src="{url}" width="374" height="374" alt="">' for url in pictures)
    return first + TEXT + second + (LOADER + element(game, level=3) if game else "")


def wait_after_reading(lab: Lab, game: str) -> tuple[float, bool]:
    """From scrolling to the game until it is playable, and whether that took a tap."""
    with lab.server.slowed(FOUR_G), lab.phone(_post(lab, game)) as phone:
        phone.until(f"performance.now() >= {_READING_MS}")
        arrived = phone.page.evaluate("meters.game().scrollIntoView(), performance.now()")
        if asks := phone.page.locator("button.start").count():
            phone.tap((180, 200))
        return max(0.0, phone.ready() - arrived), bool(asks)


def time_post(lab: Lab) -> Iterator[Row]:
    def paints(game: str) -> list[float]:
        with lab.server.slowed(FOUR_G), lab.phone(_post(lab, game)) as phone:
            if game:
                phone.ready()
                phone.page.evaluate("meters.game().scrollIntoView()")
            phone.page.wait_for_timeout(2000)
            return list(phone.page.evaluate(_PAINTS))

    rounds = [(paints(""), paints("jigsaw")) for _ in range(lab.runs)]
    plain, with_game = (median(paint for paint, _ in side) for side in zip(*rounds, strict=True))
    shift = max(shift for _, (_, shift) in rounds)
    yield Row(
        "The post's largest paint on 4G, with a game below it",
        f"{with_game:.0f} ms, {with_game / plain:.2f}× that without one; layout shift {shift:g}",
        "within 5%, no shift",
        with_game <= 1.05 * plain and not shift,
    )
