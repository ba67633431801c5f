"""Pinned downloads, mirrors, and each route to SDL's source, against a local server."""

import base64
import hashlib
import io
import json
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from game.tools.errors import ToolError
from game.tools.runtime import conda, download, mirrors, pins, sdl
from game.tools.site.output import read_files
from tests.support.server import Server

CONTENT = b"a package" * 10_000
SHA256 = hashlib.sha256(CONTENT).hexdigest()
FROM_NPM = download.Pin("thing-1.0.tgz", SHA256, download.on_npm)
IN_POOL = "/debian/pool/main/libs/libsdl2/libsdl2_2.26.5+dfsg.orig.tar.gz"
IN_RELEASES = "/releases/release-2.26.5/SDL2-2.26.5.tar.gz"


@pytest.fixture(scope="module")
def sdl_files():
    """The real source, from the real cache."""
    return read_files(sdl.source())


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """An empty cache, and one server that stands for every registry."""
    with Server() as server:
        monkeypatch.setenv("LIGHTPLAY_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("npm_config_registry", server.url("/npm/"))
        monkeypatch.setenv("PIP_INDEX_URL", server.url("/simple"))
        monkeypatch.delenv(sdl.USER_FILE, raising=False)
        monkeypatch.setattr(mirrors, "debian_archives", lambda: [server.url("/debian")])
        monkeypatch.setattr(sdl, "RELEASES", server.url("/releases"))
        yield server


def tar(files, top="SDL2-2.26.5"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=1) as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(f"{top}/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def test_a_package_comes_from_the_npm_mirror_once(mirror):
    mirror.put("/npm/thing/-/thing-1.0.tgz", CONTENT)
    assert download.fetch(FROM_NPM).read_bytes() == download.fetch(FROM_NPM).read_bytes() == CONTENT
    assert len(mirror.requests) == 1


def test_every_request_to_a_mirror_names_us(mirror, monkeypatch, tmp_path):
    index = {"name": "thing", "version": "1", "build": "0", "build_number": 0, "subdir": "noarch"}
    package = io.BytesIO()
    with tarfile.open(fileobj=package, mode="w:bz2") as archive:
        for name, data in {"index": index, "paths": {"paths": [], "paths_version": 1}}.items():
            member = tarfile.TarInfo(f"info/{name}.json")
            member.size = len(text := json.dumps(data).encode())
            archive.addfile(member, io.BytesIO(text))
    mirror.put("/conda/noarch/thing-1-0.tar.bz2", package.getvalue())
    mirror.put("/conda/noarch/repodata.json", json.dumps({"packages": {"thing-1-0.tar.bz2": index}}))
    mirror.put("/npm/thing/-/thing-1.0.tgz", CONTENT)
    monkeypatch.setattr(mirrors, "conda_forge", lambda: mirror.url("/conda"))
    conda.install(["thing"], tmp_path / "prefix", tmp_path / "downloads")
    download.fetch(FROM_NPM)
    assert "/conda/noarch/thing-1-0.tar.bz2" in mirror.requests and mirror.agents == {"lightplay"}


def test_a_package_comes_from_the_link_on_the_pip_index(mirror):
    links = "".join(
        f'<a href="../../files/{name}#sha256=0">{name}</a>' for name in ("a_b-1.0.zip", "a_b-1.0.tar.gz")
    )
    mirror.put("/simple/a-b/", links)
    mirror.put("/files/a_b-1.0.tar.gz", CONTENT)
    assert download.fetch(download.Pin("a_b-1.0.tar.gz", SHA256, download.on_pypi)).read_bytes() == CONTENT
    with pytest.raises(ToolError, match=r"does not list a_b-2\.0"):
        download.on_pypi("a_b-2.0.tar.gz")
    with pytest.raises(ToolError, match=r"Cannot read .*/simple/other/"):
        download.on_pypi("other-1.0.tar.gz")


def test_an_index_with_a_password_gets_it_for_its_page_and_its_files(mirror, monkeypatch):
    logins = []

    class Private(BaseHTTPRequestHandler):
        def do_GET(self):
            logins.append(self.headers["Authorization"])
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b'<a href="/a-1.tgz">a-1.tgz</a>' if self.path == "/a/" else CONTENT)

    with HTTPServer(("127.0.0.1", 0), Private) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("PIP_INDEX_URL", f"http://me:p%40ss@127.0.0.1:{server.server_port}")
        assert download.fetch(download.Pin("a-1.tgz", SHA256, download.on_pypi)).read_bytes() == CONTENT
        server.shutdown()
    assert logins == [f"Basic {base64.b64encode(b'me:p@ss').decode()}"] * 2


@pytest.mark.parametrize(
    ("how", "message"),
    [({"body": b"other"}, "SHA-256"), ({"cut": True}, "IncompleteRead"), ({"status": 404}, "404")],
)
def test_a_bad_download_is_named_and_not_kept(mirror, how, message):
    mirror.put("/npm/thing/-/thing-1.0.tgz", CONTENT)
    fault = mirror.fault("thing", **how)
    with pytest.raises(ToolError, match=rf"thing-1\.0\.tgz.*{message}"):
        download.fetch(FROM_NPM)
    fault.end()
    assert download.fetch(FROM_NPM).read_bytes() == CONTENT


def test_a_mirrors_password_is_never_shown(mirror, monkeypatch, capsys):
    monkeypatch.setenv("npm_config_registry", mirror.url("/npm").replace("//", "//me:sesame@"))
    with pytest.raises(ToolError, match="404") as error:
        download.fetch(FROM_NPM)
    assert "sesame" not in str(error.value) + capsys.readouterr().err


@pytest.mark.parametrize(
    "settings",
    [
        "channel_alias: https://mirror.example/cloud/\n",
        "\ufeffcustom_channels:\r\n  conda-forge: 'https://mirror.example/cloud'\r\n",
        "channels:\n  - https://mirror.example/cloud/conda-forge/\n  - defaults\n",
        "channels: [defaults, 'https://mirror.example/cloud/conda-forge']  # in one line\n",
        "{custom_channels: {conda-forge: 'https://mirror.example/cloud'}, channels: [conda-forge]}",
        "channel_alias: https://mirror.example/cloud\ndenylist_channels:\n  - https://old.example/conda-forge\n",
    ],
)
def test_condas_settings_name_its_mirror(tmp_path, monkeypatch, settings):
    (tmp_path / "condarc").write_bytes(settings.encode())
    monkeypatch.setenv("CONDARC", str(tmp_path / "condarc"))
    monkeypatch.delenv("CONDA_CHANNEL_ALIAS", raising=False)
    assert mirrors.conda_forge() == "https://mirror.example/cloud/conda-forge"


@pytest.mark.parametrize("settings", ["channels: [unclosed", "just words", "channels: 3"])
def test_broken_conda_settings_are_named(tmp_path, monkeypatch, settings):
    (tmp_path / "condarc").write_text(settings)
    monkeypatch.setenv("CONDARC", str(tmp_path / "condarc"))
    with pytest.raises(ToolError, match="condarc"):
        mirrors.conda_forge()


def test_npms_and_pips_settings_name_their_mirrors(tmp_path, monkeypatch):
    (tmp_path / "npmrc").write_text(
        "@a:registry=https://scope.example\n//a.example/:_auth=5%\n  registry = https://npm.example/ ; ours\n"
    )
    (tmp_path / "pip.conf").write_text("[global]\nindex-url = https://pip.example/simple/\n")
    for name in ("npm_config_registry", "NPM_CONFIG_REGISTRY", "PIP_INDEX_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "npmrc"))
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    assert (mirrors.npm_registry(), mirrors.pip_index()) == (
        "https://npm.example",
        "https://pip.example/simple",
    )


@pytest.mark.parametrize(
    "in_pool", [CONTENT, None, b"not the pinned archive"], ids=["whole", "gone", "other"]
)
def test_cpythons_source_comes_from_debian_or_else_its_release(mirror, monkeypatch, in_pool):
    monkeypatch.setattr(download, "PYTHON_RELEASES", mirror.url("/python"))
    routes = [
        "/debian/pool/main/p/python3.13/python3.13_3.13.5.orig.tar.xz",
        "/python/3.13.5/Python-3.13.5.tar.xz",
    ]
    if in_pool:
        mirror.put(routes[0], in_pool)
    mirror.put(routes[1], CONTENT)
    pin = download.Pin("Python-3.13.5.tar.xz", SHA256, download.on_debian_or_python_org)
    assert download.fetch(pin).read_bytes() == CONTENT
    assert mirror.requests == (routes[:1] if in_pool == CONTENT else routes)


def test_sdl_comes_from_debian_first(sdl_files, mirror, monkeypatch):
    archive = tar(sdl_files)
    monkeypatch.setattr(pins, "SDL_DEBIAN_SHA256", hashlib.sha256(archive).hexdigest())
    mirror.put(IN_POOL, archive)
    assert read_files(sdl.source()) == sdl_files
    assert mirror.requests == [IN_POOL]


@pytest.mark.parametrize("in_pool", [None, b"not the pinned archive"])
def test_sdl_comes_from_its_release_where_debian_fails(sdl_files, mirror, in_pool):
    if in_pool:
        mirror.put(IN_POOL, in_pool)
    not_compiled = {"Xcode/project": b"x", "include/SDL_revision.h": b"y", "src/../../outside.c": b"z"}
    mirror.put(IN_RELEASES, tar(sdl_files | not_compiled))
    assert read_files(sdl.source()) == sdl_files
    assert mirror.requests == [IN_POOL, IN_RELEASES]


def test_sdl_comes_from_the_users_file_with_no_request(sdl_files, mirror, monkeypatch, tmp_path):
    (tmp_path / "源码.tgz").write_bytes(tar(sdl_files, top="SDL-release-2.26.5"))
    monkeypatch.setenv(sdl.USER_FILE, str(tmp_path / "源码.tgz"))
    assert read_files(sdl.source()) == sdl_files
    assert mirror.requests == []


def test_a_users_file_that_is_not_that_source_is_refused(sdl_files, mirror, monkeypatch, tmp_path):
    named = tmp_path / "sdl.tar.gz"
    monkeypatch.setenv(sdl.USER_FILE, str(named))
    with pytest.raises(ToolError, match=r"sdl\.tar\.gz.*cannot be read"):
        sdl.source()
    altered = tar(sdl_files | {"src/SDL.c": sdl_files["src/SDL.c"] + b" "})
    for content, message in [
        (altered, "digest"),
        (altered[:100_000], "not a whole"),
        (b"<html>", "not a whole"),
    ]:
        named.write_bytes(content)
        with pytest.raises(ToolError, match=message):
            sdl.source()


def test_with_no_route_to_sdl_the_message_gives_each_fault_and_the_way_out(mirror):
    with pytest.raises(ToolError, match=r"(?s)/debian/.*404.*/releases/.*404.*LIGHTPLAY_SDL_SOURCE"):
        sdl.source()
