"""`--pictures DIR`, on files as cameras, phones and editors write them."""

import os
import random
import struct

import pytest
from PIL import Image, PngImagePlugin

from game.tools.errors import ToolError
from game.tools.pictures import cached_files, publish, write_jpegs
from tests.support.photos import QUARTERS, is_upright, near, png, quartered, save_as_camera

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

PAPER = (0xF4, 0xEF, 0xE6)


@pytest.fixture
def album(tmp_path, monkeypatch):
    monkeypatch.setenv("LIGHTPLAY_CACHE", str(tmp_path / "cache"))
    (tmp_path / "album").mkdir()
    return tmp_path / "album"


def converted(album):
    out = album.with_name("site")
    pictures = publish(out, album)
    images = [Image.open(out / picture.url) for picture in pictures]
    assert all((image.format, image.mode) == ("WEBP", "RGB") for image in images)
    return images


def only(album):
    [image] = converted(album)
    return image


def icc_profile(kind, space, connection, tags):
    table, body = b"", b""
    for name, data in tags.items():
        table += name + struct.pack(">II", 132 + 12 * len(tags) + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header = struct.pack(
        ">I4xI4s4s4s12x4s", 132 + len(table + body), 0x02100000, kind, space, connection, b"acsp"
    )
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


def xyz(*values):
    return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(value * 65536) for value in values))


def gamma(value):
    return b"curv\0\0\0\0" + struct.pack(">IH", 1, round(value * 256))


DISPLAY_P3 = icc_profile(
    b"mntr",
    b"RGB ",
    b"XYZ ",
    {
        b"rXYZ": xyz(0.5151, 0.2412, -0.0011),
        b"gXYZ": xyz(0.2920, 0.6922, 0.0419),
        b"bXYZ": xyz(0.1571, 0.0666, 0.7841),
        **dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), gamma(2.2)),
    },
)


@pytest.mark.parametrize("ending", ["jpg", "JPEG", "PNG", "webp", "gif", "avif", "HEIC", "tif", "bmp"])
def test_each_format_keeps_its_colours(album, ending):
    quartered().save(album / f"photo.{ending}")
    image = only(album)
    assert image.size == (120, 80) and is_upright(image.size, image.getpixel)


@pytest.mark.parametrize("ending", ["jpg", "png", "webp", "avif", "heic", "tiff"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_comes_out_upright(album, ending, orientation):
    save_as_camera(album / f"photo.{ending}", orientation)
    image = only(album)
    assert image.size == (120, 80) and is_upright(image.size, image.getpixel)


def test_damaged_exif_data_does_not_cost_the_photo(album):
    quartered().save(album / "photo.jpg", exif=b"Exif\0\0II*\0\xff\xff\xff\x7f")
    quartered((90, 60)).save(album / "photo.png", exif=b"Exif\0\0nonsense")
    assert [image.size for image in converted(album)] == [(120, 80), (90, 60)]


@pytest.mark.parametrize("write", [publish, write_jpegs])
def test_no_metadata_and_no_file_name_reaches_the_site(album, tmp_path, write):
    save_as_camera(album / "Secret home.jpg")
    save_as_camera(album / "Secret.heic", size=(90, 60))
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Author", "Secret")
    quartered((60, 40)).save(album / "a.png", pnginfo=notes, icc_profile=DISPLAY_P3)
    quartered((48, 32)).save(album / "b.jpg", xmp=b"<x>Secret</x>", comment="Secret")
    listed = write(tmp_path / "site", album)
    files = list((tmp_path / "site").rglob("*.*"))
    assert len(files) == 4 and "secret" not in repr([listed, files]).lower()
    for file in files:
        assert b"Secret" not in file.read_bytes()
        assert not Image.open(file).getexif()
        assert not {"exif", "xmp", "icc_profile", "comment"} & Image.open(file).info.keys()


@pytest.mark.parametrize("ending", ["jpg", "png", "webp", "avif", "heic"])
def test_a_wide_gamut_photo_becomes_srgb(album, ending):
    Image.new("RGB", (64, 64), (200, 80, 60)).save(album / f"p3.{ending}", icc_profile=DISPLAY_P3)
    assert near(only(album).getpixel((9, 9)), (217, 69, 48), 5)


def test_a_grey_profile_is_applied(album):
    linear = icc_profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": gamma(1)})
    Image.new("L", (64, 64), 128).save(album / "grey.jpg", icc_profile=linear)
    assert near(only(album).getpixel((9, 9)), (188, 188, 188), 3)


@pytest.mark.parametrize("profile", [b"damaged", icc_profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": gamma(1)})])
def test_a_profile_that_does_not_fit_is_ignored(album, profile):
    quartered().save(album / "photo.jpg", icc_profile=profile)
    image = only(album)
    assert is_upright(image.size, image.getpixel)


def test_cmyk_without_a_profile(album):
    quartered().convert("CMYK").save(album / "print.jpg")
    image = only(album)
    assert is_upright(image.size, image.getpixel)


def test_cmyk_follows_its_profile(album):
    """This press prints its first ink as mid grey, where cyan would be usual."""
    identity = struct.pack(">9i", *(65536 * (index % 4 == 0) for index in range(9)))
    lab = b"".join(bytes([{0: 255, 8: 128}.get(inks, 0), 128, 128]) for inks in range(16))
    table = b"mft1\0\0\0\0\4\3\2\0" + identity + bytes(range(256)) * 4 + lab + bytes(range(256)) * 3
    press = icc_profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table})
    Image.new("CMYK", (64, 64), (255, 0, 0, 0)).save(album / "print.jpg", icc_profile=press)
    assert near(only(album).getpixel((9, 9)), (119, 119, 119), 4)


@pytest.mark.parametrize(
    ("depth", "colour_type", "pixel", "wanted"),
    [
        (8, 0, [100], (100, 100, 100)),
        (16, 0, [100], (100, 100, 100)),
        (16, 2, [200, 60, 50], (200, 60, 50)),
        (16, 6, [200, 60, 50, 255], (200, 60, 50)),
        (16, 4, [100, 0], PAPER),
        (8, 4, [0, 128], (122, 119, 115)),
        (8, 6, [0, 0, 0, 0], PAPER),
    ],
)
def test_grey_deep_and_transparent_pixels(album, depth, colour_type, pixel, wanted):
    row = b"".join(bytes([value]) * (depth // 8) for value in pixel) * 32
    (album / "photo.png").write_bytes(png(32, 32, depth, colour_type, row))
    assert near(only(album).getpixel((9, 9)), wanted, 4)


@pytest.mark.parametrize("mode", ["I;16", "I;16B"])
def test_a_deep_grey_scan_is_not_clipped(album, mode):
    Image.frombytes(mode, (32, 32), b"\x64" * 2048).save(album / "scan.tif")
    assert near(only(album).getpixel((9, 9)), (100, 100, 100), 3)


def test_an_animation_gives_its_first_frame_on_paper(album):
    first = quartered().quantize(4)
    clear = first.getpixel((0, 0))
    first.save(album / "moving.gif", save_all=True, append_images=[first.rotate(180)], transparency=clear)
    image = only(album)
    assert near(image.getpixel((9, 9)), PAPER) and near(image.getpixel((110, 70)), QUARTERS[3])


def test_the_content_counts_not_the_ending(album):
    quartered().save(album / "from a chat.jpg", "HEIF")
    assert only(album).size == (120, 80)


@pytest.mark.parametrize(
    ("size", "orientation", "wanted"),
    [((4032, 3024), 1, (1600, 1200)), ((3024, 4032), 6, (1200, 1600)), ((9000, 1500), 1, (2400, 400))],
)
def test_photos_are_sized_for_the_web(album, size, orientation, wanted):
    save_as_camera(album / "photo.jpg", orientation, size)
    image = only(album)
    assert image.size == wanted and is_upright(image.size, image.getpixel)


def test_a_busy_photo_is_squeezed_into_its_budget(album):
    speckles = Image.frombytes("RGB", (240, 180), random.Random(1).randbytes(240 * 180 * 3))
    speckles.resize((1600, 1200)).save(album / "busy.jpg")
    [file] = cached_files(album).values()
    assert 150_000 < file.stat().st_size <= 250_000


def test_sub_folders_and_any_name_in_natural_order(album):
    names = ["IMG_2.JPG", "img_10.jpg", "旅行/春天/桃花 #1?.PNG", "旅行/西湖.jpg"]
    for index, name in enumerate(names):
        (album / name).parent.mkdir(parents=True, exist_ok=True)
        quartered((40 + index, 40)).save(album / name)
    (album / "旅行" / "loop").symlink_to(album)
    assert [image.width for image in converted(album)] == [40, 41, 42, 43]


def test_what_is_not_a_photo_is_passed_over_in_silence(album, capsys):
    quartered().save(album / "photo.jpg")
    quartered().save(album / "photo copy.jpg")
    for name in ("._photo.jpg", "Thumbs.db", "photo.MOV", "notes.txt", ".thumbnails/a.png", "__MACOSX/a.jpg"):
        (album / name).parent.mkdir(exist_ok=True)
        (album / name).write_bytes(b"other")
    assert len(converted(album)) == 1
    assert "Skipped" not in capsys.readouterr().err


def test_a_site_that_was_built_inside_the_album_is_no_part_of_it(album):
    quartered().save(album / "photo.jpg")
    (album / "build/web/assets").mkdir(parents=True)
    (album / "build/web/lightplay.js").touch()
    quartered((64, 64)).save(album / "build/web/assets/poster.webp")
    assert only(album).size == (120, 80)


@pytest.mark.parametrize("ending", ["jpg", "png", "webp", "gif", "avif", "heic"])
def test_a_file_cut_short_is_named_and_skipped(album, capsys, ending):
    quartered().save(album / "good.png")
    broken = album / f"坏了.{ending}"
    Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(64 * 64 * 3)).save(broken)
    broken.write_bytes(broken.read_bytes()[: broken.stat().st_size * 2 // 3])
    assert only(album).size == (120, 80)
    assert f"Skipped 坏了.{ending}: it is " in capsys.readouterr().err


def test_each_unusable_file_is_named_with_its_cause(album, capsys):
    quartered().save(album / "good.png")
    (album / "empty.jpg").touch()
    (album / os.fsdecode("网页.png".encode("gbk"))).write_text("<html>")
    (album / "gone.jpg").symlink_to(album / "nowhere")
    quartered((1, 1)).save(album / "dot.gif")
    (album / "huge.png").write_bytes(png(21_000, 10_001))  # no pixels: decoding would call it damaged
    (album / "large.png").write_bytes(png(21_000, 10_000))
    assert only(album).size == (120, 80)
    output = capsys.readouterr()
    assert output.out == ""
    for line in (
        "Skipped empty.jpg: it is not a picture",
        "Skipped 网页.png: it is not a picture",
        "Skipped gone.jpg: it cannot be read",
        "Skipped dot.gif: at 1×1 it is too small",
        "Skipped huge.png: at 21000×10001 it is over the limit of 210 megapixels.",
        "Skipped large.png: it is damaged",
    ):
        assert line in output.err


def test_randomly_damaged_files_never_stop_the_build(album):
    rng = random.Random(5)
    for ending in ("jpg", "png", "webp", "gif", "avif", "heic", "tif", "bmp"):
        quartered().save(good := album / f"good.{ending}")
        for index in range(25):
            data = bytearray(good.read_bytes())
            for _ in range(3):
                data[rng.randrange(min(len(data), 400))] = rng.randrange(256)
            (album / f"{index}.{ending}").write_bytes(data)
    assert len(converted(album)) >= 5


def test_an_album_without_a_usable_picture_is_refused(album):
    with pytest.raises(ToolError, match="does not exist"):
        cached_files(album / "typo")
    with pytest.raises(ToolError, match="There is no picture in"):
        cached_files(album)
    (album / "empty.jpg").touch()
    with pytest.raises(ToolError, match="is not a folder"):
        cached_files(album / "empty.jpg")
    with pytest.raises(ToolError, match="None of the pictures"):
        cached_files(album)


def test_only_changed_pictures_are_converted_again(album):
    def stamps():
        return [(file, file.stat().st_mtime_ns) for file in cached_files(album).values()]

    quartered().save(album / "a.png")
    quartered((60, 40)).save(album / "b.png")
    first = stamps()
    (album / "a.png").rename(album / "a, renamed.png")
    assert stamps() == first
    quartered((90, 60)).save(album / "b.png")
    assert stamps()[0] == first[0] and converted(album)[1].size == (90, 60)


def test_converting_shows_a_progress_bar(album, capsys):
    quartered().save(album / "a.png")
    quartered((60, 40)).save(album / "b.png")
    cached_files(album)
    assert "Converting the album" in (shown := capsys.readouterr().err) and "2/2" in shown
