"""A post with 500 comments, each with a result or a board, in the markup that Waline draws."""

from collections.abc import Iterator
from statistics import median

from dev.bench.lab import Lab, Row
from game.element.challenge import Challenge, Rival, write_link

COUNT = 500
_BOARD = ">./.,....,../*"
# The comments are drawn before the clock starts, so the time is ours. We read them in a timer.
_DRAW = """async (markup) => {
  const [schedule, times] = [setTimeout, [0]];
  window.setTimeout = (callback, delay, ...values) =>
    schedule(async () => {
      const start = performance.now();
      await callback(...values);
      document.body.offsetHeight;
      times.push(performance.now() - start);
    }, delay);
  // With a box, the code that reads them has loaded before they come.
  document.body.insertAdjacentHTML("beforeend", '<textarea class="wl-editor"></textarea>');
  await new Promise((done) => schedule(done, 500));
  times.length = 0;
  document.body.insertAdjacentHTML("beforeend", markup);
  document.body.offsetHeight;
  Object.assign(meters, { times, drawnAt: performance.now() });
}"""
_FIGURES = "[Math.max(...meters.times), performance.now() - meters.drawnAt]"


def _comment(number: int) -> str:
    moves = 2 + number % 9
    link = write_link("g", Challenge("beam", Rival(moves, number, moves), ("b", _BOARD)))
    address = f"/post/{link}" if number % 10 else "/index.html?board=%3E%2F%2C.%2A&game=beam"
    text = f'<p>{"这一关真难，" * 20} <a href="{address}">{address}</a></p>'
    return (
        f'<div class="wl-card"><b class="wl-nick">读者 {number}</b><div class="wl-content">{text}</div></div>'
    )


def measure(lab: Lab) -> Iterator[Row]:
    markup, runs = "".join(map(_comment, range(COUNT))), []
    for _ in range(lab.runs):
        with lab.playing("beam", board=_BOARD) as phone:
            phone.page.evaluate(_DRAW, markup)
            phone.until("state.rivals.length")
            runs.append(phone.page.evaluate(_FIGURES))
    task, wait = map(median, zip(*runs, strict=True))
    yield Row(f"Our longest task in a page with {COUNT} comments", f"{task:.0f} ms", "50 ms", task <= 50)
    yield Row("… from their arrival to the leaderboard", f"{wait:.0f} ms")
