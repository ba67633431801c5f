"""Moves in either game for a `Driver`, knowing only the public state."""

from tests.support.player import solution


def make_move(driver):
    """Some progress that does not yet win."""
    if driver.state["game"] == "beam":
        driver.tap(*driver.centre(*solution(driver.state["grid"])[0]))
    else:
        place(driver, next(i for i, piece in enumerate(driver.state["pieces"]) if not piece["locked"]))


def place(driver, index):
    for _ in driver.state["pieces"]:
        if (piece := driver.state["pieces"][index])["visible"]:
            break
        driver.command("page-on")
    driver.drag((piece["x"], piece["y"]), driver.centre(piece["col"], piece["row"]))
    for _ in range(3):
        piece = driver.state["pieces"][index]
        if not piece["locked"]:
            driver.tap(piece["x"], piece["y"])


def win(driver):
    if driver.state["game"] == "beam":
        for tap in solution(driver.state["grid"]):
            driver.tap(*driver.centre(*tap))
    else:
        for index, piece in enumerate(driver.state["pieces"]):
            if not piece["locked"]:
                place(driver, index)
    assert driver.state["phase"] == "won"


def position(state):
    """What must survive a save: the moves made, and how things stand."""
    pieces = [(p["row"], p["col"], p["rotation"], p["locked"]) for p in state.get("pieces", [])]
    return state["game"], state["level"], state["moves"], list(state.get("grid", [])), pieces
