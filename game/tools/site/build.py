"""Puts the site together: the app, the runtime, pictures, posters and the page's code."""

import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from game.pictures.picture import Picture, write_list
from game.saves.legacy import HEAVY
from game.saves.rewards import REWARD_ATTRIBUTES
from game.system.limits import MAX_IMPORT_BYTES, MAX_PICTURE_PIXELS
from game.tools import pictures, runtime
from game.tools.levels import load_checked
from game.tools.pictures import wall
from game.tools.runtime.archives import write_tree
from game.tools.site import app, games, parts, web_app
from game.tools.site.assets import Assets, Template
from game.tools.site.minify import PAGE_SOURCES
from game.tools.site.output import read_files
from game.words import faults


class Content(NamedTuple):
    """What an author supplies in place of the built-in pictures and Beam levels."""

    album: Path | None = None
    levels: Path | None = None

    def checked_pack(self) -> str | None:
        return load_checked(self.levels) if self.levels else None


class Kept(NamedTuple):
    """The same, as an earlier build made it."""

    pictures: tuple[tuple[Picture, bytes], ...] = ()
    pack: str | None = None

    def publish(self, out: Path) -> list[Picture]:
        write_tree(out, {picture.url: data for picture, data in self.pictures})
        return [picture for picture, _ in self.pictures]


class Site(NamedTuple):
    files: dict[str, bytes]  # by name; the entry points come last, after all that they load
    described: games.Described
    downloads: dict[str, str]  # what Python starts from: the files, by their part
    templates: dict[str, Template]  # of the files that differ from one site to another


def build_site(
    content: Content,
    *,
    pruned: bool = True,
    kept: Kept | None = None,
    preview: dict[str, bytes] | None = None,
    stall_seconds: float = 15,
) -> Site:
    """Given `preview_bytecode()` as `preview`, it builds for the dev server.
    A page gives up on a download that has been silent for `stall_seconds`."""
    kept, dev = kept or Kept(), preview is not None
    pack = content.checked_pack() or kept.pack
    assets = Assets(dev=dev)
    assets.define(LIGHTPLAY_STALL_MS=round(1000 * stall_seconds))

    with tempfile.TemporaryDirectory(prefix="lightplay-") as scratch, ThreadPoolExecutor() as pool:
        album = Path(scratch, "album")
        album.mkdir()
        published = kept.publish(album) or pictures.publish(album, content.album)
        published = list(pool.map(lambda picture: wall.with_thumbnail(picture, album), published))
        staged = app.stage(Path(scratch), pack)
        (staged / "pictures.json").write_text(write_list(published))
        copy = app.copy_to_run(staged, Path(scratch, "described"))
        describing = pool.submit(games.describe, copy, album / published[0].url, assets, dev=dev)
        prepared = runtime.prepare(staged, pruned)
        if preview is None:
            runtime.precompile(staged)
            archive = app.run_pygbag(staged, PAGE_SOURCES / "index.html") / f"{app.NAME}.apk"
            packed = app.for_the_worker(archive, describing.result().games)
        else:
            packed = {parts.MAIN: app.for_a_preview(read_files(staged) | preview)}
        described = describing.result()

        downloads = {
            path.stem: assets.add(f"runtime/{name}", path.read_bytes())
            for name, path in prepared.files.items()
        }
        for part, data in packed.items():
            name = app.NAME if part == parts.MAIN else f"{app.NAME}-{part}"
            downloads[part] = assets.add_source(f"{name}.data", data)
        loader = _loader(assets, downloads, described, published, dev=dev)
        if dev:
            pages = _examples(published) | web_app.for_a_preview(assets, loader)
        else:
            pages = web_app.for_a_release(assets, loader, described, published)
        files = {
            **app.static_files(),
            **read_files(album),
            **{f"licences/{name}": path.read_bytes() for name, path in prepared.licences.items()},
            **assets.files,
            "lightplay.js": loader.encode(),
            **pages,
        }
    return Site(files, described, downloads, assets.templates)


def preview_bytecode() -> dict[str, bytes]:
    """Files to put beside the sources, so that a page compiles only what is edited from now on."""
    with tempfile.TemporaryDirectory(prefix="lightplay-") as scratch:
        staged = app.stage(Path(scratch))
        runtime.cache_bytecode(staged)
        return {name: data for name, data in read_files(staged).items() if name.endswith(".pyc")}


def build_stock(content: Content) -> dict[str, bytes]:
    """pygbag's own archives, and the app folder from which pygbag makes the page for its CDN runtime."""
    pack = content.checked_pack()
    with tempfile.TemporaryDirectory(prefix="lightplay-") as scratch:
        staged = app.stage(Path(scratch), pack, window=True)
        pictures.write_jpegs(staged / "levels" / "pictures", content.album)
        folder = {f"{app.NAME}/{name}": data for name, data in read_files(staged).items()}
        return folder | app.static_files() | read_files(app.run_pygbag(staged, PAGE_SOURCES / "stock.tmpl"))


def _loader(
    assets: Assets,
    downloads: dict[str, str],
    described: games.Described,
    published: list[Picture],
    *,
    dev: bool,
) -> str:
    # As little as can be goes in the loader, which every page of a blog carries.
    assets.define(
        LIGHTPLAY_GAMES=described.games,
        LIGHTPLAY_PALETTES=described.palettes,
        LIGHTPLAY_ATTRIBUTES=described.attributes,
        LIGHTPLAY_ATTRIBUTE_EFFECTS={name: each["affects"] for name, each in described.attributes.items()},
        LIGHTPLAY_ATTRIBUTE_NAMES=" ".join(described.attributes),
        LIGHTPLAY_SEPARATORS={
            name: each["separator"] for name, each in described.attributes.items() if each["separator"] != " "
        },
        LIGHTPLAY_REWARD_ATTRIBUTES=REWARD_ATTRIBUTES,
        LIGHTPLAY_HEAVY_SAVES=HEAVY,
        LIGHTPLAY_MAX_PICTURE_PIXELS=MAX_PICTURE_PIXELS,
        LIGHTPLAY_MAX_IMPORT_BYTES=MAX_IMPORT_BYTES,
        LIGHTPLAY_FAULTS=faults.OF_THE_PAGE,
        LIGHTPLAY_LOADER_FAULTS=[faults.OF_THE_PAGE[kind] for kind in ("old", "unreachable", "updated")],
        LIGHTPLAY_LINK_TEXTS=faults.OF_A_LINK,
        LIGHTPLAY_COVER_STYLES=assets.code("page/player.css"),
        LIGHTPLAY_PANEL_STYLES=assets.code("page/live.css"),
        LIGHTPLAY_PHOTO_STYLES=assets.code("photos/buttons.css"),
        LIGHTPLAY_MARK_STYLES=assets.code("photos/marks.css"),
        LIGHTPLAY_WALL_STYLES=assets.code("wall/wall.css"),
    )
    assets.define(LIGHTPLAY_PHOTO_DIALOG=assets.add_code("photos/dialog.js"))
    assets.define(LIGHTPLAY_PHOTO_BUTTONS=assets.add_code("photos/buttons.js"))
    own_pictures = assets.add("pictures.json", wall.list_of(published))
    manifest = {
        "live": assets.add_code("page/live.js"),
        "card": assets.add_code("page/card/card.js"),
        "comments": assets.add_code("page/comments/reading.js"),
        "wall": assets.add_code("wall/wall.js"),
        "pictures": own_pictures,
        "collection": own_pictures,
        "worker": assets.add_code("worker/main.js"),
        "files": {name: {"url": url, "size": len(assets.files[url])} for name, url in downloads.items()},
        "cdn": "",
        "dev": dev,
    }
    assets.define(LIGHTPLAY_MANIFEST=manifest)
    assets.add_modules()
    assets.define(LIGHTPLAY_PLAYER=assets.add_code("page/player.js"))
    assets.keep_template("player", "page/player.js", "LIGHTPLAY_MANIFEST")
    assets.keep_template("loader", "lightplay.js", "LIGHTPLAY_PLAYER")
    return assets.code("lightplay.js") + (assets.code("preview.js") if dev else "")


def _examples(published: list[Picture]) -> dict[str, bytes]:
    """The preview's page for authors."""
    photo = next((picture for picture in published if picture.id == "lighthouse"), published[0])
    page = (PAGE_SOURCES / "examples.html").read_text(encoding="utf-8").replace("pictures/photo", photo.url)
    return {
        "album.json": json.dumps([picture.url for picture in published]).encode(),
        "examples.html": page.encode(),
    }
