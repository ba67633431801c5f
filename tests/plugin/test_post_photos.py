"""What a site's build does for `photos`, and for the games' own page."""

import json
import re

from tests.support.hexo import tags_in
from tests.support.locations import locations_in, plain
from tests.support.packages import BuiltSite
from tests.support.photos import quartered, saved, shot


def test_a_posts_photos_are_prepared_and_its_other_images_are_left_as_they_are(blog, host):
    untouched = {
        "icon.jpg": saved(quartered((64, 64)), "JPEG"),
        "linked.jpg": plain(),
        "odd.jpg": b"no picture",
    }
    for name, data in {"dusk.jpg": shot(), **untouched}.items():
        blog.write(f"source/{name}", data)
    images = f"![](/dusk.jpg) ![]({host.put('/far.jpg', shot(size=(500, 400)))})"
    blog.post("a", f"{images} ![](/icon.jpg) [![](/linked.jpg)](/b/) ![](/odd.jpg) ![](/missing.jpg)")
    blog.generate()
    assert "lightplay-photos" not in blog.read("a/index.html") and host.requests == []
    blog.configure(lightplay={"photos": True})
    blog.generate()
    copies = [image.get("data-lightplay") for image in tags_in(blog.read("a/index.html"), "img")]
    assert copies[2:] == [None] * 4 and 'name="lightplay-photos"' in blog.read("a/index.html")
    assert all(blog.at(url).is_file() for url in copies[:2]) and locations_in(blog.public) == {}
    assert all(blog.at(f"/{name}").read_bytes() == data for name, data in untouched.items())
    assert tags_in(blog.read("index.html"), "img")[0]["data-lightplay-post"] == "/a/"
    blog.configure(lightplay={"photos": "img["})
    assert 'lightplay.photos: "img[" is no CSS selector' in blog.refusal()


def test_a_pages_own_meta_tag_counts_and_a_second_run_changes_nothing(tmp_path, packages, host):
    site = BuiltSite(tmp_path, packages)
    host.headers = {"Access-Control-Allow-Origin": "*"}
    link = host.put("/far.jpg", shot())
    site.write("public/a/dusk.jpg", shot())
    body = f'<p class="in"><img src=dusk.jpg><img data-src="{link}" src="data:,"></p><img src=dusk.jpg>'
    site.page("a/index.html", body, head='<meta name="lightplay-photos" content=".in img">')
    site.page("b.html", "<main><img src=a/dusk.jpg></main>")
    site.write("lightplay.yml", "lightplay: {photos: true}")
    site.finish()
    first = site.read("a/index.html"), site.read("b.html")
    near, far, outside = (image.get("data-lightplay") for image in tags_in(first[0], "img"))
    assert near.startswith("../games/photos/") and (far, outside) == (link, None)
    assert [page.count('name="lightplay-photos"') for page in first] == [1, 1] and "data-lightplay=" in first[
        1
    ]
    site.finish()
    assert (site.read("a/index.html"), site.read("b.html")) == first


def test_the_service_worker_lists_what_this_site_publishes_and_leaves_the_sites_own_page(blog):
    blog.write("levels.txt", ">/\n.*\n")
    blog.write("source/games/index.md", "---\ntitle: Games\n---\nMine.")
    blog.configure(url="https://a.example/blog", title="海边 & co", lightplay={"levels": "levels.txt"})
    blog.generate()
    text = blog.read("games/service-worker.js")
    app = json.JSONDecoder().raw_decode(text, text.index('{"page":'))[0]
    page = blog.read("games/play.html")
    assert app["addresses"] == ["play.html", "play"] and blog.read(f"games/{app['page']}") == page
    published = {
        path.relative_to(blog.public / "games").as_posix() for path in blog.public.glob("games/assets/**/*.*")
    }
    assert {name for name in app["files"] if name.startswith("assets/")} == published
    assert set(re.findall(r'"(assets/.*?)"', page + blog.read("games/lightplay.js"))) <= published
    tags = {tag.get("property"): tag.get("content") for tag in tags_in(page, "meta")}
    assert (tags["og:image"], tags["og:site_name"]) == (
        "https://a.example/blog/games/preview.jpg",
        "海边 & co",
    )
