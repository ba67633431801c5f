"""Readers of one post, who pass results to each other."""

from game.events import AlbumLoaded, View
from tests.support.driver import Driver, sample_picture
from tests.support.jigsaw import JigsawDriver

PAGE = View(358, 500, in_page=True, reduced_motion=True)
POST = {"data-base": "https://blog.example/post/", "data-place": "g1a2b3c4d"}


def wide_picture():
    return sample_picture((600, 400))


def reader(kind=Driver, link="", storage=None, **attributes):
    driver = kind(PAGE, storage=storage, picture=wide_picture, **POST, **{"data-link": link}, **attributes)
    if "album" in attributes:
        driver.send(AlbumLoaded(["/a.jpg", "https://cdn.example/b.jpg"]))
    driver.settle()
    return driver


def jigsaw(link="", **attributes):
    return reader(JigsawDriver, link, **{"seed": None, **attributes})


def link_of(sender):
    sender.win()
    sender.run(10)
    _, mark, fragment = sender.state["share"].partition("#lightplay")
    return mark + fragment


def deal_of(driver):
    puzzle, context = driver.play.puzzle, driver.session.context
    if driver.state["game"] == "beam":
        return driver.state["mode"], driver.state["level"], puzzle.board.text
    dealt = driver.session.controller.rules.deal(puzzle)
    outline = [(round(at.real, 5), round(at.imag, 5)) for at in puzzle.cut().outline(1, 0)]
    return puzzle.key, dealt.pieces, outline, context.pictures.source(puzzle.picture)
