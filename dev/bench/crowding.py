"""The memory of a page with many games."""

from collections.abc import Iterator

from dev.bench.lab import GAMES, LOADER, Lab, Row, element
from dev.bench.processes import page_memory

_VISIT = """async (number) => {
  const game = document.querySelectorAll("lightplay-game")[number];
  game.scrollIntoView();
  await game.ready;
  await new Promise((resolve) => setTimeout(resolve, 300));
}"""


def weigh_pages(lab: Lab) -> Iterator[Row]:
    few, many = (_most_memory(lab, count) / 1e6 for count in (3, 30))
    measured = f"{many:.0f} MB, {many / few:.2f}× that of a page with 3"
    yield Row("Memory of a page with 30 games, scrolled through", measured, "2×", many <= 2 * few)


def _most_memory(lab: Lab, count: int) -> int:
    games = (element(GAMES[n % 2], level=1 + n // 2 % 10, load="visible", id=n) for n in range(count))
    with lab.phone(LOADER + "".join(games)) as phone:
        phone.ready()
        peaks = []
        for number in range(count):
            phone.page.evaluate(_VISIT, number)
            peaks.append(page_memory(lab.browser))
        return max(peaks)
