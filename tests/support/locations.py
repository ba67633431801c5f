"""Pictures with a location in each place where one can lie, and ExifTool to look for it."""

import base64
import hashlib
import io
import json
import struct
import tempfile
import zlib
from pathlib import Path

from PIL import Image, ImageCms, ImageSequence, PngImagePlugin

from tests.support.commands import run
from tests.support.photos import quartered, saved, shot

GPS = ["-GPSLatitude=31.2304", "-GPSLatitudeRef=N", "-GPSLongitude=121.4737", "-GPSLongitudeRef=E"]
XMP_GPS = ["-XMP:GPSLatitude=31.2304", "-XMP:GPSLongitude=121.4737"]
KEPT = ["-EXIF:Copyright=© Lin", "-XMP-dc:Rights=© Lin", "-XMP-GPano:ProjectionType=equirectangular"]
KEPT += ["-XMP-GPano:PoseHeadingDegrees=12.5"]
XMP = b"""<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:xmpNote="http://ns.adobe.com/xmp/note/" xmlns:GImage="http://ns.google.com/photos/1.0/image/"
 %s dc:format="kept"/></rdf:RDF></x:xmpmeta>"""
POSITION = b"exif:GPSLatitude='31,13.8N' exif:GPSLongitude=\"121,28.4E\""


def exiftool(folder, *options):
    """The tags of each file under it, by its name. It also reads the pictures and videos within a picture."""
    how = ["-json", "-a", "-G4:1", "-ee", "-r", "-ext", "*", "-api", "RequestAll=1", "--Composite:all"]
    result = run("exiftool", *how, *options, ".", cwd=folder, check=False, errors="replace")
    return {tags.pop("SourceFile").removeprefix("./"): tags for tags in json.loads(result.stdout)}


def locations_in(folder):
    """Only the files that have any. A GPS list with only its version tells nothing."""
    found = exiftool(folder, "-Location:all", "-GPS:all", "--GPSVersionID")
    return {name: tags for name, tags in found.items() if tags}


def has_location(data):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "picture").write_bytes(data)
        return bool(locations_in(folder))


def tagged(data, *tags):
    """As ExifTool writes them."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "picture")).write_bytes(data)
        run("exiftool", "-overwrite_original", "-m", *tags, file)
        return file.read_bytes()


def as_seen(data):
    """All that a viewer makes of it."""
    with Image.open(io.BytesIO(data)) as image:
        frames = [
            (frame.mode, frame.size, frame.tobytes(), frame.info.get("duration"))
            for frame in ImageSequence.Iterator(image)
        ]
        return image.format, image.info.get("icc_profile"), frames


def plain(format="JPEG", **options):
    return saved(quartered((600, 400)), format, **options)


def segment(marker, body):
    return bytes([0xFF, marker]) + struct.pack(">H", len(body) + 2) + body


def with_segments(*segments):
    jpeg = plain()
    return jpeg[:20] + b"".join(segments) + jpeg[20:]


def _list(entries, at, order):
    """A list of tags that lies at this offset, and then its values."""
    head, values = struct.pack(order + "H", len(entries)), b""
    for tag, kind, value in entries:
        place = struct.pack(order + "I", at + 6 + 12 * len(entries) + len(values))
        count = len(value) // (4 if kind == 4 else 1)
        head += struct.pack(order + "HHI", tag, kind, count) + (place if len(value) > 4 else value.ljust(4))
        values += value if len(value) > 4 else b""
    return head + bytes(4) + values


def with_makers_notes(make, heading, entries, has_own_header=False):
    """A JPEG with no GPS list."""
    exif_at, notes_at = 60, 78
    own = b"II*\0\x08\0\0\0" if has_own_header else b""
    notes = heading + own + _list(entries, 8 if own else notes_at + len(heading), "<")
    first = _list([(0x10F, 2, make + b"\0"), (0x8769, 4, struct.pack("<I", exif_at))], 8, "<")
    tiff = (b"II*\0\x08\0\0\0" + first).ljust(exif_at, b"\0") + _list([(0x927C, 7, notes)], exif_at, "<")
    return with_segments(segment(0xE1, b"Exif\0\0" + tiff))


def box(kind, body):
    return struct.pack(">I", len(body) + 8) + kind + body


def video(*boxes):
    return box(b"ftyp", b"mp42\0\0\0\0isommp42") + box(b"moov", box(b"udta", b"".join(boxes)))


VIDEO_POSITION = box(b"\xa9xyz", b"\0\x12\x15\xc7+31.2304+121.4737/")


def with_extended_xmp(properties):
    """The second segment starts within the properties."""
    xmp = XMP % properties
    name, half = hashlib.md5(xmp).hexdigest().upper().encode(), xmp.index(properties) + 25
    main = segment(0xE1, b"http://ns.adobe.com/xap/1.0/\0" + XMP % (b'xmpNote:HasExtendedXMP="%s"' % name))
    heading = b"http://ns.adobe.com/xmp/extension/\0" + name + struct.pack(">I", len(xmp))
    parts = ((0, xmp[:half]), (half, xmp[half:]))
    return with_segments(main, *(segment(0xE1, heading + struct.pack(">I", at) + part) for at, part in parts))


def png_with_text(key, text, **how):
    info = PngImagePlugin.PngInfo()
    (info.add_itxt if key.startswith("XML") else info.add_text)(key, text, **how)
    return plain("PNG", pnginfo=info)


def png_with_late_exif():
    """After the pixels, where sharp does not look."""
    png, body = plain("PNG"), b"eXIf" + Image.open(io.BytesIO(shot())).info["exif"][6:]
    return (
        png[:-12] + struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body)) + png[-12:]
    )


def panorama():
    """As some phones write one: decoders warn of its scan's header, and it has no end mark."""
    jpeg = bytearray(shot(size=(1800, 400))[:-2])
    jpeg[jpeg.index(b"\xff\xda") + 12] = 0
    return bytes(jpeg)


def in_every_format():
    """Each has a position in EXIF and in XMP, and the tags in KEPT."""
    srgb = {"icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()}
    second = quartered((600, 400)).transpose(Image.Transpose.ROTATE_180)
    frames = {"save_all": True, "append_images": [second]}
    pictures = {
        "turned.jpg": shot(orientation=6, **srgb),
        "progressive.jpg": plain(progressive=True, restart_marker_rows=1),
        "animated.png": plain("PNG", duration=70, **frames, **srgb),
        "palette.png": saved(quartered((600, 400)).quantize(4), "PNG"),
        "lossless.webp": plain("WEBP", lossless=True, **srgb),
        "animated.webp": plain("WEBP", duration=70, **frames),
        "a.avif": plain("AVIF", speed=10, **srgb),
        "a.heic": shot("HEIF", orientation=6),
        "pages.tiff": plain("TIFF", compression="tiff_lzw", **frames, **srgb),
    }
    return {name: tagged(data, *GPS, *XMP_GPS, *KEPT) for name, data in pictures.items()}


def in_every_place():
    """Each has a location in one place only, where ExifTool finds it."""
    exif = Image.open(io.BytesIO(shot())).info["exif"]
    hexadecimal = "\n".join(exif.hex()[at : at + 72] for at in range(0, 2 * len(exif), 72))
    second = quartered((600, 400))
    second.encoderinfo = {"exif": exif}
    nikon = b"0100\x01CHN\x01" + b"The Bund".ljust(70, b"\0")
    return {
        "little-endian.jpg": tagged(plain(), "-ExifByteOrder=II", *GPS),
        "no-ending": shot(),
        "destination.jpg": tagged(plain(), "-GPSDestLatitude=31.2304"),
        "attributes.jpg": plain(xmp=XMP % POSITION),
        "extended.jpg": with_extended_xmp(POSITION),
        "drone.jpg": tagged(plain(), "-XMP-drone-dji:GPSLongtitude=121.4737"),
        "city.jpg": tagged(plain(), "-XMP-photoshop:City=上海", "-XMP-iptcExt:LocationShownSublocation=外滩"),
        "iptc.jpg": tagged(plain(), "-IPTC:City=Shanghai", "-IPTC:CopyrightNotice=Lin"),
        "iptc.tiff": tagged(plain("TIFF"), "-IPTC:Sub-location=The Bund", "-IPTC:CopyrightNotice=Lin"),
        "iptc.png": tagged(plain("PNG"), "-IPTC:City=Shanghai", "-IPTC:CopyrightNotice=Lin"),
        "panasonic.jpg": with_makers_notes(b"Panasonic", b"Panasonic\0\0\0", [(0x6F, 7, b"The Bund\0")]),
        "nikon.jpg": with_makers_notes(b"NIKON", b"Nikon\0\x02\x10\0\0", [(0x39, 7, nikon)], True),
        "samsung.jpg": with_makers_notes(b"SAMSUNG", b"", [(1, 7, b"0100"), (0x31, 2, b"The Bund\0")]),
        "second-picture.jpg": plain("MPO", save_all=True, append_images=[second]),
        "packed.png": png_with_text("XML:com.adobe.xmp", (XMP % POSITION).decode(), zip=True),
        "gimp.png": png_with_text(
            "Raw profile type exif", f"\nexif\n{len(exif):8}\n{hexadecimal}\n", zip=True
        ),
        "late.png": png_with_late_exif(),
        "a.gif": tagged(plain("GIF"), *XMP_GPS),
    }


def beyond_exiftool():
    """It does not report all of these, so each comes with the bytes that give its position away."""
    latitude = struct.pack(">6I", 31, 1, 14, 1, 0, 1)
    place = box(b"loci", bytes(4) + b"\x15\xc7The Bund\0" + bytes(13) + b"earth\0\0")
    credentials = segment(0xEB, b"JP\0\1jumb\x70exif:GPSLatitude\x6831,13.8N")
    assert latitude in shot()
    return {
        "big.tiff": (shot("TIFF", big_tiff=True), struct.pack("<6I", 31, 1, 14, 1, 0, 1)),
        "motion.jpg": (plain() + video(VIDEO_POSITION), b"+31.2304"),
        "no-end.jpg": (plain()[:-2] + video(VIDEO_POSITION), b"+31.2304"),
        "motion-3gp.jpg": (plain() + video(place), b"The Bund"),
        "motion.heic": (plain("HEIF") + box(b"mpvd", video(VIDEO_POSITION)), b"+31.2304"),
        "appended.jpg": (plain() + shot(), latitude),
        "appended.png": (plain("PNG") + shot(), latitude),
        "json.jpg": (plain() + b'vivo{"latitude": "31.2304", "longitude": 121.4737}', b"121.4737"),
        "comment.jpg": (plain(comment="Latitude: 31.2304"), b"31.2304"),
        "credentials.jpg": (with_segments(credentials), b"31,13.8N"),
        "portrait.jpg": (
            plain(xmp=XMP % (b'GImage:Data="%s"' % (inner := base64.b64encode(shot(size=(60, 40)))))),
            inner[:300],
        ),
    }
