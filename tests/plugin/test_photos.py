"""The pipeline for photos, judged by the files that are published."""

import base64
import io
import json
import random
import shutil

from PIL import Image, ImageCms, ImageFilter, ImageStat, PngImagePlugin

from game.tools.site.output import read_files
from tests.support.commands import REPO, eventually, run, running
from tests.support.hexo import columns, hexo_command, tags_in
from tests.support.locations import VIDEO_POSITION, has_location, locations_in, panorama, video
from tests.support.photos import has_metadata, is_upright, near, phone_photo, png, quartered, saved, shot

XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:Description exif:GPSLatitude="31,14N"/></x:xmpmeta>'


def finished(site, photos, attributes='size="4"'):
    """The game of each photo, by its name."""
    for name, data in photos.items():
        site.write(f"public/{name}", data)
    site.page(
        "index.html",
        "".join(f'<lightplay-game {attributes} pictures="{name}"></lightplay-game>' for name in photos),
    )
    site.finish("--url", "/")
    return dict(zip(photos, tags_in(site.read("index.html")), strict=True))


def test_every_format_comes_out_upright_and_its_copies_tell_nothing(site):
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", XMP.decode(), zip=True)
    photos = {f"{turn}.jpg": shot(orientation=turn) for turn in range(1, 9)}
    photos |= {f"a.{kind.lower()}": shot(kind, 6) for kind in ("PNG", "WEBP", "AVIF", "HEIF", "TIFF")}
    photos |= {
        "progressive.jpg": shot(progressive=True, xmp=XMP, comment="SecretCamera", restart_marker_rows=1),
        "motion.jpg": shot() + shot() + b"ftypmp42 SecretCamera +31.2+121.5/",
        "no-end.jpg": shot()[:-2],
        "heic-by-another-name.jpg": shot("HEIF"),
        "text.png": saved(quartered((600, 400)), "PNG", pnginfo=text),
        "cmyk.jpg": saved(quartered((600, 400)).convert("CMYK"), "JPEG", xmp=XMP),
    }
    for name, game in finished(site, photos).items():
        for url in (game["pictures"], game["data-preview"]):
            with Image.open(site.at(url)) as copy:
                assert copy.size == (600, 400) and not copy.getexif() and "icc_profile" not in copy.info, name
                assert name == "cmyk.jpg" or is_upright(copy.size, copy.convert("RGB").getpixel), name
            assert not has_metadata(site.at(url))
        with Image.open(site.public / name) as original:
            assert "31,14N" not in str(original.info)
            assert original.format not in ("HEIF", "TIFF")
            turn = original.getexif().get(274, 1)
            assert (original.size if turn < 5 else original.size[::-1]) == (600, 400), name
    assert locations_in(site.public) == {}
    assert Image.open(site.public / "6.jpg").tobytes() == Image.open(io.BytesIO(photos["6.jpg"])).tobytes()


def test_wide_colours_become_srgb(site):
    script = """require("sharp")({create: {width: 64, height: 64, channels: 3, background: "#c83c32"}})
      .withIccProfile("p3").png().toBuffer().then((png) => console.log(png.toString("base64")))"""
    wide = Image.open(io.BytesIO(base64.b64decode(run("node", "-e", script).stdout)))
    profile = wide.info["icc_profile"]
    assert not near(wide.getpixel((0, 0)), (200, 60, 50), 8)
    photos = {f"a.{kind}": saved(wide, kind, icc_profile=profile, quality=95) for kind in ("jpeg", "heif")}
    photos["nclx.heif"] = saved(wide, "heif", icc_profile=None, quality=95, color_primaries=12)
    for name, game in finished(site, photos).items():
        assert near(Image.open(site.at(game["pictures"])).getpixel((9, 9)), (200, 60, 50), 5), name
        original = Image.open(site.public / name)
        shown = ImageCms.profileToProfile(
            original, io.BytesIO(original.info["icc_profile"]), ImageCms.createProfile("sRGB")
        )
        assert near(shown.getpixel((9, 9)), (200, 60, 50), 5), name


def test_a_drawing_plays_as_it_is_less_the_location_of_a_photo_in_it(site):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><image href="data:image/jpeg;base64,{}"/></svg>'
    lines = Image.new("RGBA", (90, 60), (255, 255, 255, 0))
    photos = {"a.svg": svg.format(base64.b64encode(shot()).decode()), "a.bmp": saved(quartered(), "BMP")}
    games = finished(site, photos | {"lines.png": saved(lines, "PNG")})
    assert [games[name]["pictures"] for name in photos] == list(photos)
    assert not has_location(base64.b64decode(site.read("a.svg").split(",")[1].split('"')[0]))
    assert Image.open(site.at(games["lines.png"]["pictures"])).mode == "RGBA"


def test_a_phones_photo_is_light_in_a_small_puzzle_and_sharp_in_a_large_one(site):
    noise = saved(Image.effect_noise((4032, 3024), 120).resize((1008, 756)).resize((4032, 3024), 0), "JPEG")
    photo = phone_photo()
    assert len(photo) > 3_000_000
    for game in finished(site, {"a.jpg": photo, "noise.jpg": noise}).values():
        assert sum(site.at(game[name]).stat().st_size for name in ("pictures", "data-preview")) <= 300_000
    [game] = finished(site, {"a.jpg": photo}, 'size="40"').values()
    copy = Image.open(site.at(game["pictures"]))
    ideal = Image.open(io.BytesIO(photo)).resize(copy.size, Image.Resampling.LANCZOS)
    edges = [
        ImageStat.Stat(each.convert("L").filter(ImageFilter.FIND_EDGES)).mean[0] for each in (copy, ideal)
    ]
    assert copy.size == (2048, 1536) and edges[0] > 0.85 * edges[1]


def test_copies_are_named_by_their_content(site):
    games = finished(
        site, {"a.jpg": shot(), "b.jpg": shot(comment="Tagged again"), "c.jpg": shot(size=(601, 400))}
    )
    first, same, other = (game["pictures"] for game in games.values())
    assert first == same != other


def test_what_cannot_be_used_stops_the_build_but_is_skipped_in_an_album(blog):
    photo = phone_photo()
    bad = {
        "cut.jpg": (photo[: len(photo) // 2], "is damaged"),
        "cut-panorama.jpg": (panorama()[:-3000], "is damaged"),
        "cut-progressive.jpg": (shot(progressive=True)[:-900], "is damaged"),
        "cut.heic": (shot("HEIF")[:-300], "is damaged"),
        "words.jpg": (b"<html>Not found</html>", "is not a picture"),
        "empty.jpg": (b"", "is not a picture"),
        "vast.png": (png(15_000, 14_001), "is 15000×14001, over the limit of 210 megapixels"),
    }
    for name, (data, _) in bad.items():
        blog.write(f"source/photos/{name}", data)
    messages = blog.mistakes([f"{{% lightplay size=4 pictures=photos/{name} %}}" for name in bad])
    for (name, (_, cause)), message in zip(bad.items(), messages, strict=True):
        assert f'"photos/{name}" {cause}' in message and message.endswith("(line 5 of the file)")

    shutil.rmtree(blog.folder / "source" / "_posts")
    blog.post("a", "{% lightplay jigsaw album=photos %}")
    assert "has no picture that can be used" in blog.refusal()
    blog.write("source/photos/good.HEIC", shot("HEIF"))
    printed = blog.generate()
    assert all(f'"/photos/{name}" {cause}' in printed for name, (_, cause) in bad.items())
    [game] = tags_in(blog.read("a/index.html"))
    assert columns(blog.at(game["album"]).read_bytes())["original"] == ["/photos/good.HEIC"]
    assert locations_in(blog.public) == {}


def test_a_phones_panorama_plays_though_decoders_warn_of_it(site):
    photos = {
        "a.jpg": panorama(),
        "ended.jpg": panorama() + b"\xff\xd9",
        "more.jpg": panorama() + random.Random(1).randbytes(300_000) + video(VIDEO_POSITION),
    }
    for game in finished(site, photos).values():
        with Image.open(site.at(game["pictures"])) as copy:
            assert copy.size == (1440, 320) and is_upright(copy.size, copy.getpixel)
    assert locations_in(site.public) == {}


def test_photos_keep_the_ids_that_version_2_gave_them(site):
    """Readers' saves and rewards hold them, and so does an album's file of dates."""
    fixture = REPO / "tests" / "fixtures" / "v3" / "album"
    wanted, dates = (
        json.loads((fixture / "games.json").read_bytes()),
        (fixture / "lightplay-albums.json").read_bytes(),
    )
    shutil.copytree(fixture / "photos", site.public / "photos")
    site.write("lightplay-albums.json", dates)
    site.write("lightplay.yml", "album: photos")
    site.page(
        "index.html",
        "".join(f'<lightplay-game size=2 pictures="photos/{name}"></lightplay-game>' for name in wanted),
    )
    for _ in range(2):  # the second run finds them cleaned
        site.finish("--url", "/")
        games = tags_in(site.read("index.html"))
        found = [[game["name"], game["pictures"].rpartition("/")[2].partition(".")[0]] for game in games]
        assert found == list(wanted.values())
        assert (site.folder / "lightplay-albums.json").read_bytes() == dates
        shutil.rmtree(site.folder / "node_modules")


def test_hexo_publishes_no_location_while_it_watches(blog):
    blog.write("source/a.jpg", shot())
    blog.post("a", "{% lightplay size=4 pictures=a.jpg %}")
    with running(*hexo_command("generate", "--watch"), cwd=blog.folder) as hexo:
        next(line for line in hexo.stdout if "watching" in line)
        first = tags_in(blog.read("a/index.html"))[0]["pictures"]
        blog.write("source/a.jpg", shot(size=(500, 400)))
        awaited = {"a.jpg", "a/index.html"}
        while awaited:
            awaited.discard(next(hexo.stdout).partition("Generated: ")[2].strip())
        assert not has_location(blog.at("/a.jpg").read_bytes()) and Image.open(blog.at("/a.jpg")).width == 500
        [game] = tags_in(blog.read("a/index.html"))
        assert game["pictures"] != first and eventually(blog.at(game["pictures"]).is_file)


def test_results_outlive_a_clean_and_a_fresh_checkout(blog):
    photo = blog.write("source/a.heic", shot("HEIF", size=(900, 600)))
    blog.post("a", "{% lightplay size=4 pictures=a.heic %}\n\n{% lightplay board=>/,.* %}")
    blog.generate()
    first, cache = read_files(blog.public), blog.folder / "node_modules" / ".cache" / "lightplay"

    def made():
        """The copy, its poster, the JPEG and the board's poster."""
        files = (path for path in cache.glob("content*/**/*") if path.is_file())
        return {path: path.stat().st_mtime_ns for path in files if not path.read_bytes().startswith(b"[")}

    before = made()
    blog.hexo("clean")
    photo.write_bytes(photo.read_bytes())
    blog.generate()
    assert read_files(blog.public) == first and made() == before and len(before) == 4
    assert tags_in(blog.read("a/index.html"))[0]["data-shape"] == "0.67"
    for path in before:
        path.unlink()
    blog.hexo("clean")
    blog.generate()
    assert read_files(blog.public) == first


def test_a_long_run_shows_progress():
    script = """
      const { Progress } = await import("./plugin/photos/progress.js");
      let now = 0;
      performance.now = () => now;
      const progress = new Progress(console, "prepared"), ends = [];
      const counted = [0, 1, 2, 3].map((n) => progress.count(n, new Promise((end) => ends.push(end))));
      for (const [n, end] of ends.entries()) (now += 1100), end(), await counted[n];"""
    printed = run("node", "--input-type=module", "-e", script, cwd=REPO).stdout
    assert printed.splitlines() == [f"Lightplay: prepared {done} photos so far" for done in (2, 4)]
