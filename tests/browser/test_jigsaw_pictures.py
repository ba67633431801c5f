"""The `pictures` attribute against real servers, and the reader's own photo."""

import base64
import io

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.support.player import picture_of
from tests.support.server import Server

CORNERS = [(220, 30, 30), (30, 200, 30), (30, 30, 220), (230, 220, 30)]
# What a camera stores for each orientation: the inverse of what a viewer must do.
STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def jpeg(size=(400, 300), orientation=1):
    """Four quarters in the colours of CORNERS, once it is upright."""
    image = Image.new("RGB", (2, 2))
    image.putdata(CORNERS)
    image = image.resize(size, Image.Resampling.NEAREST)
    if orientation in STORED:
        image = image.transpose(STORED[orientation])
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = orientation
    image.save(file, "JPEG", exif=exif)
    return file.getvalue()


def game(pictures=""):
    return f'<lightplay-game game="jigsaw" seed="42" timed="false" pictures="{pictures}"></lightplay-game>'


def shows_the_quarters(player):
    """Peeks, and looks at the screen."""
    peek = player.page.locator('[data-command="peek"]')
    peek.click()
    player.page.locator('[data-command="peek"][aria-pressed="true"]').wait_for()
    board = player.state["board"]
    cells = [(col, row) for row in (0, board["rows"] - 1) for col in (0, board["cols"] - 1)]
    points = player.in_viewport(*(player.cell(*cell) for cell in cells))

    def on_screen(_state):
        screen = picture_of(player.page)
        seen = [screen.getpixel((round(x), round(y))) for x, y in points]
        return all(a == pytest.approx(b, abs=20) for a, b in zip(seen, CORNERS, strict=True))

    return player.wait(on_screen)


def expect_words(player, words):
    expect(player.page.get_by_text(words).first).to_be_visible()


def test_a_url_gets_the_seed_and_a_size(page, visit, server):
    server.put("/photos/42/1080x1080.jpg", jpeg())
    assert shows_the_quarters(visit(page, game("/photos/{seed}/{width}x{height}.jpg")).ready())


def test_a_return_visit_does_not_fetch_the_sites_picture_again(page, visit, server):
    visit(page, '<div id="here"></div>')
    for _ in range(2):
        page.evaluate("Lightplay.init(here, {game: 'jigsaw'}).then(() => Lightplay.cleanup())")
    assert len([path for path in server.requests if "/pictures/" in path]) == 1


def test_a_slow_picture_is_waited_for_in_plain_sight(page, visit, server):
    slow = server.fault("slow.jpg", hold=True)
    player = visit(page, game(server.put("/slow.jpg", jpeg())))
    expect_words(player, "Loading the picture")
    assert player.state["phase"] == "loading"
    slow.end()
    assert shows_the_quarters(player.ready())


@pytest.mark.impatient
def test_a_late_picture_does_not_deal_again(page, visit, server):
    late = server.fault("late.jpg", hold=True)
    player = visit(page, game(server.put("/late.jpg", jpeg()))).ready()
    expect_words(player, "took too long")
    player.place_piece(0, 0)
    late.end()
    player.place_piece(0, 1)
    assert [piece["locked"] for piece in player.state["pieces"]] == [True, True, False, False]


@pytest.mark.parametrize(
    ("fault", "words"),
    [({"status": 404}, "not found"), ({"body": b"<html>No hotlinks</html>"}, "not a picture")],
)
def test_a_failure_is_explained_and_a_second_try_keeps_the_deal(page, visit, server, watch, fault, words):
    watch.allow("404")
    failing = server.fault("picture.jpg", **fault)
    player = visit(page, game(server.put("/picture.jpg", jpeg()))).ready()
    expect_words(player, words)
    pieces = player.move()["pieces"]
    failing.end()
    page.get_by_role("button", name="Try again").click()
    assert shows_the_quarters(player)["pieces"] == pieces


@pytest.mark.parametrize("allowed", [False, True])
def test_another_origin_needs_a_cors_header(page, visit, watch, allowed):
    with Server() as other:
        watch.allow(other.origin)
        other.headers = {"Access-Control-Allow-Origin": "*"} if allowed else {}
        warnings = []
        page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
        player = visit(page, game(other.put("/picture.jpg", jpeg()))).ready()
        if allowed:
            assert shows_the_quarters(player)
        else:
            expect_words(player, "its site blocked it")
            assert any("CORS" in warning for warning in warnings)
        player.win()


def pick(player, data):
    player.page.locator('[data-command="menu"]').click()
    player.page.get_by_role("button", name="New puzzle").click()
    with player.page.expect_file_chooser() as chooser:
        player.page.get_by_role("button", name="Your photo").click()
    chooser.value.set_files({"name": "IMG_0001.JPG", "mimeType": "image/jpeg", "buffer": data})


def drop(player, data):
    transfer = player.page.evaluate_handle(
        """(data) => {
          const transfer = new DataTransfer();
          const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
          transfer.items.add(new File([bytes], "照片.jpg", {type: "image/jpeg"}));
          return transfer;
        }""",
        base64.b64encode(data).decode(),
    )
    for kind in ("dragover", "drop"):
        player.page.locator("lightplay-game canvas").dispatch_event(kind, {"dataTransfer": transfer})


def has_grid(player, cols, rows):
    return player.wait(
        lambda state: (state["board"]["cols"], state["board"]["rows"]) == (cols, rows), phase="playing"
    )


def test_a_picked_48_megapixel_photo_stays_on_the_device_and_survives_a_reload(page, visit, server):
    player = visit(page, game()).ready()
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    pick(player, jpeg((6000, 8000), orientation=6))
    for name in ("12", "Start with 12 pieces"):
        page.get_by_role("button", name=name, exact=True).click()
    has_grid(player, 3, 4)
    pieces = player.move()["pieces"]
    assert [url for url in requests if url.startswith("http") and "/games/pictures/" not in url] == []
    page.reload()
    assert shows_the_quarters(player.ready())["pieces"] == pieces


def test_a_dropped_photo_is_upright_in_all_eight_orientations(page, visit):
    player = visit(page, game()).ready()
    for orientation in range(1, 9):
        # The shapes alternate, so that each new puzzle can be told from the last.
        size, grid = ((400, 300), (4, 3)) if orientation % 2 else ((300, 400), (3, 4))
        drop(player, jpeg(size, orientation))
        has_grid(player, *grid)
        assert shows_the_quarters(player)


def test_a_file_that_is_no_photo_is_refused_and_nothing_is_lost(page, visit):
    player = visit(page, game()).ready()
    pieces = player.move()["pieces"]
    drop(player, b"Dear diary")
    expect_words(player, "not a picture")
    assert player.state["pieces"] == pieces
