"""A photo's button in pages that are too wide, that scroll, fade or offer many files."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.blogs import THEMES
from tests.support.browser import PHONE
from tests.support.collection import VIEWPORT, index_of, photo
from tests.support.commands import NODE, REPO, eventually, run
from tests.support.hexo import Blog
from tests.support.packages import NODE_MODULES, BuiltSite
from tests.support.photos import near
from tests.support.player import Player, picture_of

META = '<meta name="lightplay-photos" content="main img">'
IN_DIALOG = "dialog lightplay-game"
NAMES = ("One", "Two", "Three")


@pytest.fixture
def three(server):
    return [f'<img src="{server.put(f"/{name}.jpg", photo(name))}" alt="{name}">' for name in NAMES]


def buttons(page):
    return page.get_by_role("button", name="Play as a jigsaw", exact=True)


def opens_at_corner(page, selector):
    """The caption of what a tap on that box's top right corner opens."""
    box = page.locator(selector).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] - 22, box["y"] + 22)
    caption = page.locator("dialog").get_attribute("aria-label")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    return caption


def played_url(page):
    return page.locator(IN_DIALOG).get_attribute("pictures")


@pytest.mark.parametrize("viewport", [VIEWPORT, VIEWPORT.replace(", initial-scale=1", ""), ""])
def test_the_dialog_fits_what_the_reader_sees_of_a_page_that_is_too_wide(phone, server, three, viewport):
    page = f'<!doctype html>{viewport}{META}<script src="/games/lightplay.js"></script><style>img {{ width: 300px }}</style>'
    phone.goto(
        server.put("/wide/", f'{page}<main>{three[0]}<div style="width: 905px; height: 3000px"></div></main>')
    )
    buttons(phone).dispatch_event("click")
    Player(phone, IN_DIALOG).wait(phase="playing")
    seen = phone.evaluate("""() => {
      const [box, view] = [document.querySelector("dialog").getBoundingClientRect(), visualViewport];
      return [box.x - view.offsetLeft, box.y - view.offsetTop, box.width * view.scale, box.height * view.scale];
    }""")
    assert seen == pytest.approx([0, 0, 390, 844], abs=1)
    assert phone.locator("dialog .frame").evaluate("(frame) => frame.clientWidth") == 390


def test_in_a_strip_the_buttons_are_clipped_and_move_with_their_photos(phone, visit, three):
    style = "<style>#strip { display: flex; overflow-x: auto } img { width: 100%; flex: none }</style>"
    visit(phone, f'<div id="strip">{"".join(three)}</div>', head=META + style)
    expect(buttons(phone)).to_have_count(1)
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    for at, name in enumerate(NAMES):
        phone.evaluate(f"(strip.scrollLeft = {at} * strip.clientWidth, new Promise(requestAnimationFrame))")
        assert opens_at_corner(phone, "#strip") == name


@pytest.mark.parametrize("effect", ["slide", "fade"])
def test_in_swiper_the_slide_that_shows_opens(phone, visit, server, three, effect):
    for name in ("swiper-bundle.min.js", "swiper-bundle.min.css"):
        server.put(f"/{name}", (NODE_MODULES / "swiper" / name).read_bytes())
    slides = "".join(f'<div class="swiper-slide">{image}</div>' for image in three)
    head = (
        '<link rel="stylesheet" href="/swiper-bundle.min.css"><script src="/swiper-bundle.min.js"></script>'
    )
    start = f"<script>show = new Swiper('.swiper', {json.dumps({'effect': effect, 'speed': 50})})</script>"
    markup = f'<style>img {{ width: 100% }}</style><div class="swiper"><div class="swiper-wrapper">{slides}</div></div>'
    visit(phone, markup + start, head=META + head)
    expect(buttons(phone).first).to_be_visible()
    assert opens_at_corner(phone, ".swiper") == "One"
    phone.evaluate("show.slideNext()")
    phone.wait_for_timeout(500)  # the buttons follow a transition's end
    assert opens_at_corner(phone, ".swiper") == "Two"
    assert phone.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("wrapper", ["{}", "<div>{}</div>"])
def test_in_a_slideshow_that_fades_the_photo_that_shows_opens(phone, visit, three, wrapper):
    style = "<style>#show { position: relative; height: 240px } #show > :not(lightplay-photo) { position: absolute; opacity: 0 } #show > .on { opacity: 1 !important } img { width: 374px }</style>"
    visit(
        phone,
        f'<div id="show">{"".join(map(wrapper.format, three))}</div><script>show.children[0].className = "on"</script>',
        head=META + style,
    )
    expect(buttons(phone).first).to_be_attached()
    for at, name in enumerate(NAMES):
        phone.evaluate(f"[...show.children].forEach((each, at) => each.classList.toggle('on', at === {at}))")
        assert opens_at_corner(phone, "#show") == name


RESPONSIVE = """import Image, {generateHTML} from "@11ty/eleventy-img";
const [source, outputDir] = process.argv.slice(1);
const made = await Image(source, {widths: [200, 640, 1200], formats: ["webp", "jpeg"], outputDir, urlPath: "/img/"});
console.log(generateHTML(made, {alt: "Responsive", sizes: "200px", style: "width: 200px; height: auto"}));"""


@pytest.mark.parametrize("is_built", [False, True])
def test_the_largest_file_of_the_picture_that_shows_is_played(new_page, server, tmp_path, packages, is_built):
    site = BuiltSite(tmp_path, packages)
    source = site.write("public/big.jpg", photo(0, (1200, 800)))
    responsive = run(*NODE, "--input-type=module", "-e", RESPONSIVE, source, site.public / "img").stdout
    sizes = {
        "thumb": (150, 100),
        "full": (900, 600),
        "light": (600, 400),
        "dark": (660, 400),
        "only": (700, 400),
    }
    for name, size in sizes.items():
        site.write(f"public/{name}.jpg", photo(name, size))
    body = f"""<main><p>{responsive}<p><a href="/full.jpg"><img src="/thumb.jpg"></a><p><img srcset="/only.jpg 2x">
      <p><picture><source media="(prefers-color-scheme: dark)" srcset="/dark.jpg"><img src="/light.jpg"></picture>
      <p data-lightplay-ignore><img src="/big.jpg"></main>"""
    site.page(
        "index.html", body, head=META + ("" if is_built else '<script src="/games/lightplay.js"></script>')
    )
    if is_built:
        site.write("lightplay.yml", "collection: true")
        site.finish("--url", "/")
        assert len(index_of(site)) == 4
    page = new_page(color_scheme="dark")
    page.goto(server.mount("/", site.public))
    expect(buttons(page)).to_have_count(4)
    widths = []
    for each in buttons(page).all():
        each.click()
        widths.append(
            page.evaluate(
                "async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width",
                played_url(page),
            )
        )
        page.go_back()
    assert widths == [1200, 900, 700, 660]


def test_a_game_and_a_link_of_the_smaller_file_go_on_when_the_post_offers_a_larger(
    page, server, tmp_path, packages, new_page
):
    site = BuiltSite(tmp_path, packages)
    site.write("public/small.jpg", photo(1))
    site.write("public/full.jpg", photo(1, (1200, 800)))
    site.write("lightplay.yml", "photos: true")

    def publish(markup):
        site.page("index.html", f"<main>{markup}</main>")
        site.finish("--url", "/blog/")
        page.goto(server.mount("/blog/", site.public))
        page.reload()

    publish("<img src=small.jpg>")
    buttons(page).click()
    player, small = Player(page, IN_DIALOG).ready(), played_url(page)
    player.command("free:2")
    link = player.win()["share"].split()[-1]
    page.go_back()
    buttons(page).click()
    player.ready().move()
    page.go_back()
    publish("<a href=full.jpg><img src=small.jpg></a>")
    expect(buttons(page)).to_have_attribute("title", "Begun")
    buttons(page).click()
    assert player.ready().state["moves"] == 1 and played_url(page) != small
    (friend := new_page()).goto(link)
    assert Player(friend, IN_DIALOG).ready().state["rival"]["moves"] == 4


@pytest.mark.parametrize("theme", ["next", "butterfly"])
def test_under_pjax_back_and_forward_keep_the_place_and_the_wall_comes_and_goes(
    tmp_path, packages, server, new_page, watch, theme
):
    watch.allow("other origin", "ERR_NAME_NOT_RESOLVED")  # the themes' CDNs
    blog = Blog(tmp_path / "blog")
    settings = {"photos": True, "collection": True}
    blog.configure(
        url=server.url("/blog"), skip_render="vendor/**", lightplay=settings, **THEMES[theme](blog)
    )
    blog.write("source/a.jpg", photo(1))
    gap = '<div style="height: 1500px"></div>'
    blog.post("wall", '<a class="to-trip" href="/blog/trip/">On</a>\n\n{% lightplay_collection %}')
    blog.post("trip", f'{gap}\n\n![Dusk](/a.jpg)\n\n<a class="to-wall" href="/blog/wall/">On</a>{gap}')
    blog.link(packages).generate()
    page = new_page()
    page.goto(server.mount("/blog/", blog.public) + "wall/")
    page.locator(".to-trip").click()
    page.wait_for_url("**/trip/")
    buttons(page).click()
    page.evaluate("window.post = document.querySelector('img[alt=Dusk]')")
    top = page.evaluate("scrollY")
    for _ in range(2):
        Player(page, IN_DIALOG).ready().move()
        page.go_back()
        expect(page.locator("dialog")).to_have_count(0)
        page.go_forward()
    Player(page, IN_DIALOG).ready()
    page.go_back()
    assert page.evaluate("[post.isConnected, scrollY]") == [True, top] and top > 1000
    page.locator(".to-wall").click()
    expect(page.get_by_role("button", name="Dusk", exact=True)).to_have_attribute("data-state", "begun")
    assert page.evaluate("!!window.post")


def test_a_button_whose_dialog_cannot_be_fetched_says_why_and_works_later(new_page, visit, three, watch):
    watch.allow("ERR_INTERNET_DISCONNECTED")
    page = new_page(**PHONE, locale="en")
    visit(page, three[0], head=META + "<style>img { width: 100% }</style>")
    expect(buttons(page)).to_be_visible()
    page.context.set_offline(True)
    buttons(page).tap()
    expect(page.get_by_role("alert")).to_contain_text("Check your connection")
    page.context.set_offline(False)
    buttons(page).tap()
    Player(page, IN_DIALOG).ready()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_over_a_wallpaper_the_dialog_is_opaque_and_the_manuals_line_mends_a_game(page, visit, three):
    manual = (REPO / "docs" / "embedding.md").read_text(encoding="utf-8")
    [line] = re.findall(r"^\.post-wrapper:has\(.*", manual, re.MULTILINE)
    style = "<style>body { background: red } .post-wrapper { opacity: .8 }</style>"
    markup = f'<div class="post-wrapper"><lightplay-game game="beam" theme="dark"></lightplay-game>{three[0]}</div>'
    visit(page, markup, head=META + style).ready()

    def is_opaque(selector, colour):
        return near(picture_of(page.locator(f"{selector} .frame")).getpixel((30, 3)), colour, 3)

    assert not is_opaque("main", (26, 26, 46))
    buttons(page).click()
    Player(page, IN_DIALOG).ready()
    assert is_opaque("dialog", (247, 243, 234))
    page.go_back()
    page.add_style_tag(content=line)
    eventually(lambda: is_opaque("main", (26, 26, 46)))
