"""Every large photo of a post is a jigsaw."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.support.blogs import THEMES
from tests.support.browser import PHONE
from tests.support.commands import eventually
from tests.support.hexo import Blog
from tests.support.photos import QUARTERS, near, shot
from tests.support.player import Player

META = '<meta name="lightplay-photos" content="main img"><style>img { max-width: 100% }</style>'
GAP = '<div style="height: 1500px"></div>'
BOXES = "[...document.querySelectorAll('main img, main p')].map((each) => JSON.stringify(each.getBoundingClientRect()))"


def buttons(page):
    return page.get_by_role("button", name="Play as a jigsaw", exact=True)


def opened(page, button):
    button.click()
    return Player(page, "dialog lightplay-game").ready()


def lies_on(button, image):
    inner, outer = button.bounding_box(), image.bounding_box()
    if not (inner and outer):  # a lightbox is wrapping the image
        return False
    return abs(inner["x"] + inner["width"] - outer["x"] - outer["width"]) + abs(inner["y"] - outer["y"]) < 2


@pytest.mark.cold
def test_large_photos_get_a_button_that_shifts_nothing_and_costs_little(phone, visit, server):
    server.put("/a.jpg", shot())
    server.put("/icon.jpg", shot(size=(64, 64)))
    markup = """<style>p img:only-child { margin-top: 30px }</style>
      <p><img id="plain" src="/a.jpg"></p> <div><a href="/a.jpg"><img id="boxed" src="/a.jpg"></a></div>
      <p><img src="/icon.jpg"> <img src="/a.jpg" width="40"> <img class="avatar" src="/a.jpg"></p>
      <p><a href="/elsewhere/"><img src="/a.jpg"></a></p>"""
    visit(phone, markup, head=META.partition(">")[2])
    before = phone.evaluate(BOXES)
    server.requests.clear()
    visit(phone, markup, head=META)
    expect(buttons(phone)).to_have_count(2)
    assert phone.evaluate(BOXES) == before and phone.workers == []
    for image in ("#plain", "#boxed"):
        assert any(lies_on(button, phone.locator(image)) for button in buttons(phone).all())
    added = [path for path in server.requests if path.startswith("/games/assets/")]
    assert 0 < sum(len(gzip.compress(server.find(path))) for path in added) <= 3000
    phone.evaluate("document.querySelector('main').insertAdjacentHTML('afterbegin', '<img src=/a.jpg>')")
    expect(buttons(phone)).to_have_count(3)
    phone.evaluate("document.querySelectorAll('#plain, #boxed').forEach((image) => image.remove())")
    expect(buttons(phone)).to_have_count(1)


@pytest.mark.cold
def test_a_new_reader_downloads_nothing_until_they_reach_and_sees_the_photo_before_any_script(
    page, visit, server
):
    server.put("/a.jpg", shot())
    visit(page, '<img src="/a.jpg">', head=META)
    buttons(page).wait_for()
    page.evaluate("new Promise((idle) => requestIdleCallback(idle))")
    assert len(server.requested("^/games/")) == 2
    scripts = server.fault(r"/(dialog|player)\.", hold=True)
    buttons(page).click()
    expect(page.locator("lightplay-photo img")).to_be_in_viewport(ratio=1)
    scripts.end()
    assert Player(page, "dialog lightplay-game").ready().move()["moves"] == 1
    expect(page.locator("lightplay-photo img")).to_have_count(0)
    assert len(server.requested(r"/python\.")) == 1


def test_for_a_reader_who_has_played_python_and_the_photo_are_ready_before_the_press(page, visit, server):
    visit(page, '<lightplay-game game="beam"></lightplay-game>').ready().move()
    for name in ("/a.jpg", "/copy.jpg"):
        server.put(name, shot())
    visit(page, f'{GAP}<img src="/a.jpg" data-lightplay="/copy.jpg">', head=META)
    buttons(page).wait_for()
    page.evaluate("new Promise((idle) => requestIdleCallback(idle))")
    assert page.workers == []
    buttons(page).evaluate("(button) => button.scrollIntoView()")
    assert eventually(lambda: page.evaluate("Lightplay.diagnostics()"))["frames"] == 0
    eventually(lambda: server.requested("/copy.jpg"))
    opened(page, buttons(page))
    assert len(server.requested("/copy.jpg")) == 1


def test_a_photo_opens_over_the_page_and_every_way_out_leads_to_the_same_place(page, visit, server):
    server.put("/a.jpg", shot())
    figure = '<figure><img src="/a.jpg" alt="Alt"><figcaption>The <b>harbour</b></figcaption></figure>'
    reward = '<template data-lightplay-reward><img src="/a.jpg"></template>'
    visit(
        page, f'<lightplay-game board=">/,.*">{reward}</lightplay-game>{GAP}{figure}{GAP}', head=META
    ).ready().win()
    button = buttons(page)
    button.scroll_into_view_if_needed()
    place = page.evaluate("[scrollY, location.href]")

    def has_closed(title):
        expect(page.locator("dialog")).to_have_count(0)
        expect(button).to_have_attribute("title", title)
        assert page.evaluate("[scrollY, location.href]") == place

    button.dblclick()
    player = Player(page, "dialog lightplay-game").ready()
    page.go_back()
    has_closed("Play as a jigsaw")
    button.press("Enter")
    player.ready()
    page.get_by_role("button", name="12 pieces").click()
    player.wait(lambda state: len(state["pieces"]) == 12)
    player.move()
    page.locator("dialog").get_by_role("button", name="Menu").click()
    page.get_by_role("dialog", name="Menu").press("Escape")
    expect(page.get_by_role("dialog", name="Menu")).to_have_count(0)
    page.reload()
    assert player.ready().state["moves"] == 1
    page.keyboard.press("Escape")
    has_closed("Begun")
    opened(page, button).win()
    expect(page.locator("dialog .words")).to_have_text("The harbour")
    page.get_by_role("button", name="Close").click()
    has_closed("Solved")
    expect(button).to_be_focused()


def test_a_photo_that_is_opened_during_a_friends_challenge_is_not_part_of_it(page, visit, server):
    server.put("/a.jpg", shot())
    player = visit(page, '<lightplay-game game="beam"></lightplay-game><img src="/a.jpg">', head=META)
    page.goto(player.ready().win()["share"].split()[-1])
    rival = player.wait(lambda state: state.get("rival"))["rival"]
    assert opened(page, buttons(page)).state["game"] == "jigsaw"
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert player.state["rival"] == rival and "#lightplay_" in page.url


def with_lightbox(blog, theme):
    config, vendor = THEMES[theme](blog), blog.vendor
    settings = config.setdefault("theme_config", {})
    if theme == "next":
        settings |= {"fancybox": True, "lazyload": True}
        settings["vendors"] |= {
            "fancybox_js": vendor("@fancyapps/ui/dist/fancybox/fancybox.umd.js"),
            "fancybox_css": vendor("@fancyapps/ui/dist/fancybox/fancybox.css"),
            "lazyload": vendor("lozad/dist/lozad.min.js"),
        }
    elif theme == "butterfly":
        settings |= {"lightbox": "medium_zoom", "lazyload": {"enable": True, "field": "post"}}
        settings["CDN"]["option"] |= {
            "medium_zoom": vendor("medium-zoom/dist/medium-zoom.min.js"),
            "lazyload": vendor("vanilla-lazyload/dist/lazyload.iife.min.js"),
        }
    else:
        files = (
            "jquery/dist/jquery.min.js",
            *(f"@fancyapps/fancybox/dist/jquery.fancybox.min.{end}" for end in ("js", "css")),
        )
        jquery, fancybox, _ = (vendor(file).rpartition("/")[0] + "/" for file in files)
        settings |= {"static_prefix": {"jquery": jquery, "fancybox": fancybox}}
    return config


LIGHTBOXES = {
    "next": ".fancybox__container",
    "butterfly": ".medium-zoom-image--opened",
    "fluid": ".fancybox-container",
}


@pytest.mark.parametrize("theme", THEMES)
def test_on_a_real_blog_from_a_host_without_cors_to_a_friends_phone(
    tmp_path, packages, server, host, new_page, watch, theme
):
    watch.allow("other origin", "ERR_NAME_NOT_RESOLVED", "is not defined|not a function")  # the themes' CDNs
    blog = Blog(tmp_path / "blog")
    config = with_lightbox(blog, theme)
    blog.configure(url=server.url("/blog"), skip_render="vendor/**", lightplay={"photos": True}, **config)
    blog.write("source/a.jpg", shot(size=(500, 500)))
    blog.post("plain", '<a class="to-trip" href="/blog/trip/">On</a>')
    blog.post("trip", f"![Near](/a.jpg)\n\n{GAP}\n\n![Far]({host.put('/far.jpg', shot())})\n\n{GAP}")
    blog.link(packages).generate()
    page = new_page()
    page.goto(server.mount("/blog/", blog.public) + "plain/")
    page.locator(".to-trip").click()
    page.wait_for_url("**/trip/")
    far = page.locator("img[alt=Far]").first
    far.scroll_into_view_if_needed()
    far.evaluate("(image) => image.scrollIntoView({block: 'center', behavior: 'instant'})")
    eventually(lambda: buttons(page).count() and lies_on(buttons(page).last, far))
    page.evaluate("window.post = document.querySelector('img[alt=Far]')")

    player = opened(page, buttons(page).last)
    expect(page.locator(LIGHTBOXES[theme])).to_have_count(0)
    player.command("free:2")
    link = re.search(r"http\S+", player.win()["share"])[0]
    assert link.startswith(server.url("/blog/trip/#"))
    page.go_back()
    expect(buttons(page).last).to_have_attribute("title", "Solved")
    expect(far).to_be_in_viewport()
    assert page.evaluate("window.post.isConnected")
    far.click()
    expect(page.locator(LIGHTBOXES[theme])).to_be_visible()

    friend = new_page(**PHONE)
    friend.goto(link)
    rival = Player(friend, "dialog lightplay-game").ready()
    assert (len(rival.state["pieces"]), rival.state["rival"]["moves"]) == (4, 4)
    piece = rival.piece(0, 0)
    eventually(lambda: near(rival.pixel(piece["x"], piece["y"]), QUARTERS[0], 30))
    friend.get_by_role("button", name="Close").tap()
    friend.wait_for_url(server.url("/blog/trip/"))
    expect(friend.locator("img[alt=Far]").first).to_be_in_viewport()
