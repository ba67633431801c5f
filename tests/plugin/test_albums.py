"""Albums."""

import datetime
import shutil

from game.tools.site.output import read_files
from tests.support.hexo import album_of, tags_in
from tests.support.locations import locations_in
from tests.support.photos import quartered, saved, shot


def test_an_excluded_photo_is_neither_listed_nor_copied(blog):
    blog.write("source/photos/open.jpg", shot())
    blog.write("source/photos/private/home.jpg", shot(size=(500, 400)))
    blog.configure(exclude=["photos/private/**"], lightplay={"album": "photos"})
    blog.post("a", "{% lightplay jigsaw %}")
    blog.generate()
    assert album_of(blog)["original"] == ["/photos/open.jpg"]
    published = read_files(blog.public)
    assert sum(name.startswith("games/photos/") for name in published) == 2  # its copy and its thumbnail
    assert not any(
        "private" in name or b"private/" in data for name, data in published.items() if "assets" not in name
    )


def test_a_photo_that_is_added_to_a_posts_album_later_is_published(blog):
    blog.write("source/_posts/a/album/1.jpg", shot())
    blog.post("a", "{% lightplay jigsaw album=album %}")
    blog.generate()
    blog.write("source/_posts/a/album/2.jpg", shot(size=(500, 400)))
    for _ in range(2):
        blog.generate()
        album = album_of(blog)
        assert album["original"] == ["/a/album/1.jpg", "/a/album/2.jpg"]
        assert all(blog.at(url).is_file() for url in album["url"]) and locations_in(blog.public) == {}


def test_a_new_photo_counts_for_the_daily_from_the_next_day_even_without_the_cache(blog):
    blog.write("source/photos/1.jpg", shot())
    blog.post("a", "{% lightplay jigsaw mode=daily album=photos %}")
    blog.generate()
    shutil.rmtree(blog.folder / "node_modules" / ".cache")
    blog.write("source/photos/0.jpg", shot(size=(500, 400)))
    blog.generate()
    new, old = album_of(blog)["since"]
    today = datetime.datetime.now(datetime.UTC).date()
    assert old == "" and (datetime.date.fromisoformat(new) - today).days in (1, 2)


def test_a_list_as_people_save_it_and_one_with_a_trailing_comma(blog):
    blog.write("source/p/海边的黄昏.jpg", shot())
    blog.configure(skip_render="p/*")
    encodings = ("utf-8-sig", "utf-16", "utf-32", "gbk")
    for encoding in encodings:
        blog.write(
            f"source/p/{encoding}.txt",
            "# 我的相册\r\n海边的黄昏.jpg\r\n\r\nfile:///etc/a.jpg\r\n".encode(encoding),
        )
    blog.pages([f"{{% lightplay jigsaw album=/p/{encoding}.txt %}}" for encoding in encodings])
    assert [len(album_of(blog, f"p{number}/index.html")["url"]) for number in range(4)] == [1] * 4
    blog.write("source/p/list.json", '{"images": [\n  "海边的黄昏.jpg",\n]}')
    [message] = blog.mistakes(["{% lightplay jigsaw album=p/list.json %}"])
    assert "has a syntax error (line 2, column 14: a comma too many)" in message


def test_an_album_of_thousands_with_long_names_fits_the_games_limit(site):
    photo = site.write("one.png", saved(quartered(), "PNG"))
    (site.public / "photos").mkdir(parents=True)
    for number in range(5000):
        (site.public / "photos" / f"{'海边的黄昏' * 12}{number}.png").hardlink_to(photo)
    site.page("a/index.html", '<lightplay-game size="2" album="/photos"></lightplay-game>')
    site.finish("--url", "/")
    assert (
        len(album_of(site)["url"]) == 5000
        and site.at(tags_in(site.read("a/index.html"))[0]["album"]).stat().st_size < 2_000_000
    )


def test_more_pictures_than_the_game_takes_are_refused(site):
    for number in range(600):
        site.write(f"public/{number}.png", saved(quartered(), "PNG"))
    names = " ".join(f"{number}.png" for number in range(600))
    site.page("index.html", f'<lightplay-game pictures="{names}"></lightplay-game>')
    assert "pictures names 600 files, too many for one game; put them in an album" in site.finish(status=1)
