"""The games' own page, and what makes it an app: manifests, icons, a link preview and the service worker."""

import json
import re
from collections.abc import Iterable

from game.pictures.picture import Picture
from game.tools.site import artwork
from game.tools.site.assets import Assets
from game.tools.site.games import Described
from game.tools.site.minify import PAGE_SOURCES, SERVICE_WORKER
from game.words.texts import TEXTS

_TAGS_GO_HERE = re.compile("<!-- The build puts .*? -->")
_LOADER_TAG = '<script src="{}"></script>'
_MANIFESTS = "app.webmanifest", "app.zh.webmanifest"  # an installed app checks this address for updates
_MOST_PICTURES = 24  # a large album is not stored whole
_ABOUT = "Beam and Jigsaw: two puzzles of light and shadow.", "光路解谜和光影拼图，每天都有新题。"


def for_a_preview(assets: Assets, loader: str) -> dict[str, bytes]:
    page = _page(assets, loader, ['<link rel="icon" href="lightplay.png" />'])
    return {"service-worker.js": assets.code("app/retire.js").encode(), **_at_both_addresses(page)}


def for_a_release(
    assets: Assets, loader: str, described: Described, pictures: list[Picture]
) -> dict[str, bytes]:
    """It comes last, since the service worker lists all the assets."""
    colour = described.palettes["dark"]["background"]
    icons = {side: assets.add(f"icon-{side}.png", artwork.icon(side)) for side in (180, 192, 512)}
    manifests = {name: _manifest(language, icons, colour) for language, name in enumerate(_MANIFESTS)}
    posters = [assets.files[game["posters"]["large"]] for game in described.games.values()]
    tags = [
        f'<link rel="icon" href="{icons[192]}" />',
        f'<link rel="apple-touch-icon" href="{icons[180]}" />',
        f'<link rel="manifest" href="{_MANIFESTS[0]}" data-zh="{_MANIFESTS[1]}" />',
        f'<meta name="theme-color" content="{colour}" media="(prefers-color-scheme: dark)" />',
        f'<meta name="theme-color" content="{described.palettes["light"]["background"]}" />',
        '<meta property="og:type" content="website" />',
        '<meta property="og:title" content="Lightplay 光影游戏" />',
        f'<meta property="og:description" content="{" ".join(_ABOUT)}" />',
        '<meta name="twitter:card" content="summary_large_image" />',
    ]
    page = _page(assets, loader, tags, '<meta property="og:image" content="preview.jpg" />')
    # As text, which neither hosts nor a blog's optimisers rewrite.
    stored = assets.add("page.txt", page)
    files = [
        *assets.files,
        *(url for each in pictures[:_MOST_PICTURES] for url in (each.url, each.thumbnail)),
    ]
    assets.define(
        LIGHTPLAY_APP={"page": stored, "addresses": [".", "index.html", "play.html", "play"], "files": files}
    )
    assets.keep_template("serviceWorker", SERVICE_WORKER, "LIGHTPLAY_APP")
    return {
        **manifests,
        "preview.jpg": artwork.link_preview(posters),
        "service-worker.js": assets.code(SERVICE_WORKER).encode(),
        **_at_both_addresses(page),
    }


def _at_both_addresses(page: bytes) -> dict[str, bytes]:
    """The first is for when `pygbag .`, or a site's own page, takes the other name."""
    return {"play.html": page, "index.html": page}


def _page(assets: Assets, loader: str, tags: Iterable[str], site_tags: str = "") -> bytes:
    """The plugin writes its own `site_tags` and loader, for which the template has its blank."""
    html = _TAGS_GO_HERE.sub("\n    ".join(tags), (PAGE_SOURCES / "index.html").read_text(encoding="utf-8"))
    for name in ("standalone.js", "standalone.css"):
        html = html.replace(f"assets/{name}", assets.add_code(name))
    parts = html.split(_LOADER_TAG.format("assets/loader.js"))
    url = assets.add_source("loader.js", loader.encode())
    assets.templates["page"] = {"parts": parts, "value": url}
    return (site_tags + _LOADER_TAG.format(url)).join(parts).encode()


def _manifest(language: int, icons: dict[int, str], colour: str) -> bytes:
    """Without an `id`, the `start_url` is the app's, and so differs for each folder."""
    manifest = {
        "name": TEXTS["lightplay"][language],
        "short_name": TEXTS["lightplay"][language],
        "description": _ABOUT[language],
        "lang": ("en", "zh")[language],
        "start_url": "play.html",
        "scope": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [
            {"src": icons[side], "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for side, purpose in ((192, "any"), (512, "any"), (512, "maskable"))
        ],
    }
    return json.dumps(manifest, indent=1).encode()
