"""The `lightplay` command. Each sub-command imports what it needs, so that the others start quickly."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.registry import GAMES
from game.tools import levels
from game.tools.errors import ToolError

DEFAULT_OUT = Path("build", "web")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # not every console can show a Chinese file name
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(argv)
    try:
        return int(args.run(args))
    except ToolError as error:
        return _fail(str(error))
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130


def _fail(message: str) -> int:
    print(f"lightplay: {message}", file=sys.stderr)
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lightplay", description="Beam and Jigsaw: two puzzle games that a blog embeds with one line."
    )
    parser.add_argument("--version", action="version", version=f"lightplay {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    build = commands.add_parser("build", help="build the static site")
    build.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help=f"where to write it; other files there are kept ({DEFAULT_OUT})",
    )
    _add_content_options(build)
    kind = build.add_mutually_exclusive_group().add_argument
    kind("--stock", action="store_true", help="make pygbag's standard bundle instead, for its CDN runtime")
    kind(
        "--unpruned", action="store_true", help="keep all of CPython's wasm, to see if pruning causes a fault"
    )
    build.set_defaults(run=_build)

    serve = commands.add_parser("serve", help="preview on pygbag's dev server; a saved edit reloads the page")
    serve.add_argument("--port", type=_port, default=8000, metavar="N", help="0 takes any free port (8000)")
    serve.add_argument(
        "--bind", default="localhost", metavar="ADDRESS", help="0.0.0.0 lets a phone connect (localhost)"
    )
    _add_content_options(serve)
    serve.set_defaults(run=_serve)

    play = commands.add_parser("play", help="play in a desktop window")
    play.add_argument("game", nargs="?", choices=list(GAMES), help="without it, the window offers them all")
    play.add_argument("--theme", choices=("light", "dark"), help="the colours")
    play.add_argument("--lang", choices=("en", "zh"), help="the language")
    play.set_defaults(run=_play)

    hexo = commands.add_parser("hexo", help="build the npm package and install it in a Hexo site")
    hexo.add_argument("site", type=Path, metavar="SITE", help="the folder that holds _config.yml")
    _add_content_options(hexo)
    hexo.add_argument(
        "--reset", action="store_true", help="do not keep the album and the pack of the last install"
    )
    hexo.set_defaults(run=_hexo)

    levels.add_commands(commands)
    return parser


def _add_content_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="your own album, for Jigsaw")
    parser.add_argument("--levels", type=Path, metavar="FILE", help="your own pack of levels, for Beam")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _build(args: argparse.Namespace) -> int:
    from game.tools import site

    out = args.out or DEFAULT_OUT
    site.check_folder(out)
    content = site.Content(args.pictures, args.levels)
    files = (
        site.build_stock(content) if args.stock else site.build_site(content, pruned=not args.unpruned).files
    )
    site.write_files(out, files)
    print(f"Built {out}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB.")
    if args.stock:
        print("Serve the folder as it is: its page takes Python from pygbag's CDN.")
    return 0


def _serve(args: argparse.Namespace) -> int:
    from game.tools.serve import serve
    from game.tools.site import Content

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the preview's folder is removed
    serve(Content(args.pictures, args.levels), args.bind, args.port)
    return 0


def _play(args: argparse.Namespace) -> int:
    import asyncio

    from game.hosts.window import run

    options = {name: value for name in ("game", "theme", "lang") if (value := getattr(args, name))}
    asyncio.run(run(options))
    return 0


def _hexo(args: argparse.Namespace) -> int:
    from game.tools.hexo import install
    from game.tools.site import Content

    if kept := install(args.site, Content(args.pictures, args.levels), args.reset):
        print(f"Kept the {' and '.join(kept)} of the last install; --reset brings back the built-in ones.")
    print(f"Installed in {args.site}. Write {{% lightplay jigsaw %}} in a post, then run `hexo generate`.")
    return 0
