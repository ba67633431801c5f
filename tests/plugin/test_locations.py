"""No picture that a site publishes holds a location, and none is harmed. ExifTool is the judge."""

import base64
import random
import re

import pytest

from game.tools.site.output import read_files
from tests.support.blogs import THEMES
from tests.support.commands import run
from tests.support.locations import (
    POSITION,
    XMP,
    as_seen,
    beyond_exiftool,
    box,
    exiftool,
    has_location,
    in_every_format,
    in_every_place,
    locations_in,
    plain,
    png_with_text,
    tagged,
    video,
    with_makers_notes,
)
from tests.support.photos import shot


def with_pictures(site, pictures):
    site.page("index.html", "No game names them.")
    for name, data in pictures.items():
        site.write(f"public/{name}", data)


def other_tags(folder):
    """Less the location, and less those that are about the file or hold an offset in it."""
    but = ["--System:all", "--Location:all", "--GPS:all", "--HasExtendedXMP", "--ExifTool:all"]
    return exiftool(folder, *but)


def test_a_cleaned_picture_is_the_same_picture(site):
    pictures = in_every_format()
    with_pictures(site, pictures)
    assert locations_in(site.public).keys() == pictures.keys()
    before = other_tags(site.public)
    assert f"Lightplay: cleaned {len(pictures)} pictures that held a location\n" in site.finish()
    assert locations_in(site.public) == {}
    after = other_tags(site.public)
    for name, data in pictures.items():
        published = (site.public / name).read_bytes()
        assert as_seen(published) == as_seen(data) and len(published) == len(data), name
        assert after[name] == before[name], name
        assert {"© Lin", "equirectangular"} <= set(map(str, after[name].values())), name


def test_a_location_is_found_wherever_it_lies(site):
    pictures = in_every_place()
    with_pictures(site, pictures)
    assert locations_in(site.public).keys() == pictures.keys()
    warnings = exiftool(site.public, "-Warning", "-Error")
    site.finish()
    assert locations_in(site.public) == {}
    after = exiftool(site.public, "-Warning", "-Error")
    for name, data in pictures.items():
        assert as_seen((site.public / name).read_bytes()) == as_seen(data), name
        assert set(after[name].values()) <= set(warnings[name].values()), name
    kept = exiftool(site.public, "-CopyrightNotice", "-Format")
    assert all("Lin" in kept[f"iptc.{ending}"].values() for ending in ("jpg", "tiff", "png"))
    assert all("kept" in kept[name].values() for name in ("attributes.jpg", "extended.jpg", "packed.png"))


def test_also_in_what_a_phone_appends(site):
    pictures = beyond_exiftool()
    with_pictures(site, {name: data for name, (data, _) in pictures.items()})
    site.finish()
    for name, (data, sign) in pictures.items():
        published = (site.public / name).read_bytes()
        assert sign in data and sign not in published and as_seen(published) == as_seen(data), name


def test_a_picture_without_a_location_is_published_byte_for_byte(site):
    about = ["-Make=Camera", "-XMP-dc:Description=A wide latitude", "-IPTC:By-line=Lin"]
    pictures = {f"a.{kind}": tagged(plain(kind), *about) for kind in ("jpeg", "png", "webp", "heif", "tiff")}
    pictures |= {
        "no-fix.jpg": tagged(plain(), "-GPSVersionID=2.3.0.0", "-GPSStatus#=V", "-GPSLatitude=0"),
        "no-city.jpg": with_makers_notes(b"Panasonic", b"Panasonic\0\0\0", [(0x6D, 7, b"---\0\0\0")]),
        "motion.jpg": plain() + video(),
        "cut.jpg": plain()[:900],
        "empty.png": b"",
        "words.jpg": b"<html>Not found</html>",
        "favicon.ico": plain("ICO"),
        "photos.zip": b"PK\3\4" + shot(),
    }
    with_pictures(site, pictures)
    site.page("a.html", "<lightplay-game><template data-lightplay-reward><img src=favicon.ico></template>")
    assert "cleaned 0 pictures" in site.finish()
    assert pictures.items() <= read_files(site.public).items()


def test_hexo_cleans_a_photo_however_it_is_named_and_changes_no_source(blog):
    names = ["thumb", "full", "wide", "dark", "prize", "cover", "drafted", "gallery", "_posts/a/asset"]
    for name in names:
        blog.write(f"source/{name}.jpg", shot())
    images = '[![](/thumb.jpg)](/full.jpg) <picture><source srcset="/dark.jpg"><img srcset="/wide.jpg 2x"></picture>'
    reward = "{% on_win %}[![](/thumb.jpg)](/prize.jpg){% endon_win %}"
    blog.post("a", f"{images}\n\n{{% lightplay %}}\n\n{reward}", head="\ncover: /cover.jpg")
    blog.post("c", "{% gallery %}\n![](/gallery.jpg)\n{% endgallery %}")
    blog.configure(**THEMES["butterfly"](blog))
    blog.write("source/_drafts/b.md", "---\ntitle: b\n---\n{% lightplay pictures=/drafted.jpg %}")
    sources = read_files(blog.folder / "source")
    blog.generate()
    assert locations_in(blog.public) == {} and read_files(blog.folder / "source") == sources
    for name in names:
        assert as_seen(blog.at(f"/{name.removeprefix('_posts/')}.jpg").read_bytes()) == as_seen(shot())


def test_hexo_cleans_what_it_believes_written_what_a_plugin_adds_and_what_lies_in_public(blog):
    blog.write("source/a.jpg", shot())
    blog.generate()
    for name in ("a.jpg", "by-hand.jpg"):
        blog.write(f"public/{name}", shot())
    blog.write("photo.bin", shot())
    blog.write(
        "scripts/late.js",
        'hexo.extend.filter.register("after_generate", () => hexo.route.set("late.jpg", require("fs").readFileSync("photo.bin")));',
    )
    assert "cleaned 3 pictures" in blog.generate()
    assert locations_in(blog.public) == {}
    assert all(
        as_seen(blog.at(f"/{name}.jpg").read_bytes()) == as_seen(shot()) for name in ("a", "by-hand", "late")
    )
    assert (blog.folder / ".lightplay-originals" / "by-hand.jpg").read_bytes() == shot()


def test_keep_locations_exempts_paths_and_a_change_of_it_needs_no_clean(blog):
    photos = {"maps/a/1.jpg": shot(), "trips/2.heic": shot("HEIF"), "trips/3.jpg": shot(), "maps.jpg": shot()}
    photos["海 (1).jpg"] = shot()
    for name, data in photos.items():
        blog.write(f"source/{name}", data)
    blog.post("a", '{% lightplay pictures="maps/a/1.jpg trips/2.heic" %}')
    for patterns, kept in (
        ([], set()),
        (["/maps/", "**/*.heic", "海 (1).jpg"], {"maps/a/1.jpg", "trips/2.heic", "海 (1).jpg"}),
        ("tpyo", set()),
    ):
        blog.configure(lightplay={"keep_locations": patterns})
        printed = blog.generate()
        assert locations_in(blog.public).keys() == kept
        assert all((blog.public / name).read_bytes() == photos[name] for name in kept)
        assert f"cleaned {len(photos) - len(kept)} pictures" in printed
    assert '"tpyo" matches no file' in printed


def uncleanable():
    script = f"process.stdout.write(zlib.brotliCompressSync(Buffer.from('{(XMP % POSITION).hex()}', 'hex')).toString('hex'))"
    packed = bytes.fromhex(run("node", "-e", script).stdout)
    png = png_with_text("XML:com.adobe.xmp", (XMP % POSITION).decode(), zip=True)
    return {
        "packed.jxl": box(b"JXL ", b"\r\n\x87\n") + box(b"brob", b"xml " + packed),
        "garbled.png": png.replace(b"\0\0\0x\x9c", b"\0\0\0??", 1),
    }


@pytest.mark.heavy
@pytest.mark.parametrize("generator", ["blog", "site"])
def test_a_picture_that_cannot_be_cleaned_stops_the_build_with_its_name(request, generator):
    project, is_hexo = request.getfixturevalue(generator), generator == "blog"
    for name, data in uncleanable().items():
        project.write(f"{'source' if is_hexo else 'public'}/{name}", data)
    project.write("public/page.html", "")
    before = read_files(project.public)
    printed = project.refusal() if is_hexo else project.finish(status=1)
    assert "packed.jxl holds a location" in printed and "garbled.png may hold a location" in printed
    assert read_files(project.public) == before


def test_a_photo_that_is_written_into_a_text_is_cleaned_too(site):
    code = base64.b64encode(shot()).decode()
    lines = base64.encodebytes(shot()).decode()
    texts = {
        "pasted.html": f'<img src="data:image/jpeg;base64,{code}"> end',
        "unquoted.html": f"<img src=data:image/jpeg;base64,{code} alt=end> end",
        "a.css": f"p{{background:url(data:image/jpeg;base64,{code})}} end",
        "a.svg": '<svg><image href="data:image/png;base64,{}"/></svg> end'.format(
            lines.replace("\n", "&#10;")
        ),
        "spaces.svg": '<svg><image href="data:image/png;base64,{}"/></svg> end'.format(
            lines.replace("\n", " ")
        ),
        "lines.svg": f'<svg><image href="data:image/png;base64,{lines}"/></svg> end',
    }
    with_pictures(site, texts)
    site.finish()
    for name, text in texts.items():
        inside = base64.b64decode(re.search(r"base64,([\w+/=]+)", site.read(name))[1])
        assert not has_location(inside) and as_seen(inside) == as_seen(shot()), name
        assert site.read(name).endswith(text[-9:]), name


def test_damage_anywhere_in_a_picture_crashes_nothing_and_leaks_nothing(site):
    chance, pictures = random.Random(1), {}
    for name, data in (in_every_format() | in_every_place()).items():
        for number in range(6):
            damaged = bytearray(data[: chance.randrange(len(data))] if number == 0 else data)
            for _ in range(number):
                damaged[chance.randrange(16, min(len(data), 600))] = chance.choice(
                    (0, 255, chance.randrange(256))
                )
            pictures[f"{number}-{name}"] = bytes(damaged)
    with_pictures(site, pictures)
    refused = re.findall(r"(\S+) (?:may hold|holds) a location", site.finish(status=1))
    for name in refused:
        (site.public / name).unlink()
    site.finish()
    positions = exiftool(site.public, "-n", "-GPSLatitude", "-GPSLongitude", "-City")
    assert len(refused) < 20 and {name: tags for name, tags in positions.items() if any(tags.values())} == {}
