"""No picture that a site publishes holds a location, and none is harmed. ExifTool is the judge."""

from game.tools.site.output import read_files
from tests.support.locations import (
    as_seen,
    beyond_exiftool,
    exiftool,
    in_every_format,
    in_every_place,
    locations_in,
    plain,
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
    site.finish()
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
    site.finish()
    assert pictures.items() <= read_files(site.public).items()


def test_hexo_cleans_a_photo_however_it_is_named_and_changes_no_source(blog):
    names = ["thumb", "full", "wide", "dark", "prize", "cover", "drafted", "unused", "_posts/a/asset"]
    for name in names:
        blog.write(f"source/{name}.jpg", shot())
    images = '[![](/thumb.jpg)](/full.jpg) <picture><source srcset="/dark.jpg"><img srcset="/wide.jpg 2x"></picture>'
    reward = "{% on_win %}[![](/thumb.jpg)](/prize.jpg){% endon_win %}"
    blog.post("a", f"{images}\n\n{{% lightplay %}}\n\n{reward}", head="\ncover: /cover.jpg")
    blog.write("source/_drafts/b.md", "---\ntitle: b\n---\n{% lightplay pictures=/drafted.jpg %}")
    sources = read_files(blog.folder / "source")
    blog.generate()
    assert locations_in(blog.public) == {} and read_files(blog.folder / "source") == sources
    for name in names:
        assert as_seen(blog.at(f"/{name.removeprefix('_posts/')}.jpg").read_bytes()) == as_seen(shot())
