"""A later visit starts from a snapshot of Python's memory, and plainly on any doubt."""

import pytest

from tests.support.player import Player

pytestmark = pytest.mark.cold

JIGSAW = '<lightplay-game game="jigsaw" size="4" caption="a secret of this post"></lightplay-game>'
# Calls `work` with the snapshot's entry, its bytes and a function that stores another entry.
WITH_SNAPSHOT = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("lightplay-files"));
  const store = () => database.transaction("entries", "readwrite").objectStore("entries");
  const key = (await done(store().getAllKeys())).find((key) => key.includes("snapshot"));
  const entry = key && (await done(store().get(key)));
  const put = (entry, name = key) => done(store().put(entry, name));
  const drop = () => done(store().delete(key));
  const bytes = entry && new Uint8Array(await entry.content.arrayBuffer());
  const result = entry && (await (async () => { %s })());
  database.close();
  return result;
}"""
LOCK = """(name) => new Promise((locked) => {
  indexedDB.open(name).onsuccess = ({target: {result}}) => {
    const store = result.transaction("entries", "readwrite").objectStore("entries");
    const hold = () => (store.count().onsuccess = () => (locked(), hold()));
    hold();
  };
})"""


def is_restored(page):
    return page.evaluate("Lightplay.diagnostics()")["isRestored"]


@pytest.fixture
def player(page, visit):
    player = visit(page, JIGSAW).ready()
    player.wait(lambda _: page.evaluate(WITH_SNAPSHOT % "return true"))
    assert not is_restored(page)
    return player


def test_a_later_visit_is_restored_and_plays_either_game(page, visit, player):
    left = player.move()
    page.reload()
    assert (player.ready().state["moves"], is_restored(page)) == (left["moves"], True)
    assert visit(page, '<lightplay-game game="beam" level="62"></lightplay-game>').ready().win()
    assert is_restored(page)


def test_it_holds_nothing_of_the_reader_and_each_visit_has_its_own_chance(page, visit, player):
    player.move()
    visit(page, '<lightplay-game game="beam"></lightplay-game>').ready()
    holds = "return ['a secret of', 'game.beam.game'].map((text) => new TextDecoder().decode(bytes).includes(text))"
    player.wait(lambda _: page.evaluate(WITH_SNAPSHOT % holds) == [False, True])
    deals = set()
    for number in range(3):
        markup = f'<lightplay-game size="4" pictures="/gone.png?{number}" rotate="false"></lightplay-game>'
        page.route("**/gone.png*", lambda route: route.fulfill(body=""))
        pieces = visit(page, markup).ready().state["pieces"]
        assert is_restored(page)
        deals.add(tuple((piece["x"], piece["y"]) for piece in pieces))
    assert len(deals) == 3


@pytest.mark.parametrize(
    "harm",
    [
        "bytes[bytes.length >> 1] ^= 1; await put({...entry, content: new Blob([bytes])})",
        "await put({...entry, content: entry.content.slice(0, 100000)})",
        "await put('nonsense')",
        "await put(entry, key.replace('lightplay.', 'lightplay.0')); await drop()",
    ],
    ids=["a flipped bit", "cut short", "no snapshot", "of another build"],
)
def test_a_snapshot_in_doubt_is_passed_over_and_replaced(page, player, harm):
    moves = player.move()["moves"]
    page.evaluate(WITH_SNAPSHOT % harm)
    page.reload()
    assert (player.ready().state["moves"], is_restored(page)) == (moves, False)
    player.wait(lambda _: page.reload() and is_restored(Player(page).ready().page))


@pytest.mark.parametrize("database", ["lightplay-files", "lightplay-saves"])
def test_a_database_that_is_locked_for_good_does_not_keep_a_game_from_starting(
    page, server, player, database
):
    other_tab = page.context.new_page()
    other_tab.goto(server.put("/locker/", "<!doctype html><title>Locker</title>"))
    other_tab.evaluate(LOCK, database)
    page.bring_to_front()
    page.reload()
    assert player.ready().move()["moves"] > 0
