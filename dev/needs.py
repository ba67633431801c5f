"""Installs the programs that tests and checks need, where this machine lacks them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from game.tools import cache
from game.tools.runtime import conda

REPO = Path(__file__).parents[1]

OLDEST_NODE = (20, 19)  # Hexo's
NODE = "nodejs=22"
GECKODRIVER = "geckodriver=0.37.1"
HUGO = "hugo=0.162.1"
ACTIONLINT = "actionlint=1.7.12"
DEBIAN_PACKAGES = {
    "chromium": "chromium",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
}
CHINESE_FONT = ["fontconfig", "fonts-wqy-microhei"]


def node() -> None:
    if _node_version() < OLDEST_NODE or not shutil.which("npm"):
        _from_conda_forge(NODE)


def npm_packages() -> None:
    """Node.js on PATH, and node_modules as the lock file has it."""
    node()
    stamp = REPO / "node_modules" / f".installed-{cache.fingerprint(REPO / 'package-lock.json')}"
    if not stamp.exists():
        _say("Installing npm packages ...")
        subprocess.run([program("npm"), "ci", "--ignore-scripts", "--loglevel=error"], cwd=REPO, check=True)
        stamp.touch()


def virtual_desktop() -> None:
    """A screen to open windows on, and a Chinese font."""
    has_chinese = shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=zh"])
    _from_apt([*([] if shutil.which("Xvfb") else ["xvfb"]), *([] if has_chinese else CHINESE_FONT)])


def chromium() -> None:
    _from_apt([DEBIAN_PACKAGES["chromium"]] if "chromium" in _missing() else [])
    if "chromium" in _missing():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def browsers() -> None:
    chromium()
    _from_apt([DEBIAN_PACKAGES[name] for name in _missing() if name != "chromium"])
    if lacking := [name for name in _missing() if name != "chromium"]:
        _say(f"Not found: {', '.join(lacking)}. The tests that need them will fail.")
    if not shutil.which("geckodriver"):
        _from_conda_forge(GECKODRIVER)


def hugo() -> None:
    """Always this version, since an older one's preview does not serve the built folder."""
    _from_conda_forge(HUGO)


def exiftool() -> None:
    """It reads the published pictures, independently of the code that cleans them."""
    _from_apt([] if shutil.which("exiftool") else ["libimage-exiftool-perl"])


def actionlint() -> None:
    if not shutil.which("actionlint"):
        _from_conda_forge(ACTIONLINT)


def program(name: str) -> str:
    """Its full path, which Windows needs for a script such as npm."""
    return shutil.which(name) or name


def _missing() -> list[str]:
    """Other systems have the browsers under other names."""
    aliases = {"chromium": "chromium-browser", "firefox-esr": "firefox"}
    return [
        name for name in DEBIAN_PACKAGES if not (shutil.which(name) or shutil.which(aliases.get(name, name)))
    ]


def _node_version() -> tuple[int, ...]:
    if not shutil.which("node"):
        return ()
    version = subprocess.check_output(["node", "--print", "process.versions.node"], text=True)
    return tuple(map(int, version.split(".")[:2]))


def _from_apt(packages: list[str]) -> None:
    """Each package alone, so that one which this distribution lacks does not stop the rest."""
    if not (packages and shutil.which("apt-get")):
        return
    _say(f"Installing from apt: {' '.join(packages)} ...")
    sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"]
    for step in (["update"], *(["install", "--no-install-recommends", package] for package in packages)):
        subprocess.run([*apt, *step], stdout=subprocess.DEVNULL, check=False)


def _from_conda_forge(spec: str) -> None:
    """Installs into the cache, and puts it on this process's PATH."""

    def install(prefix: Path) -> None:
        _say(f"Installing {spec} from conda-forge ...")
        conda.install([spec], prefix)

    prefix = cache.entry(f"programs/{spec.replace('=', '-')}", install)
    os.environ["PATH"] = os.pathsep.join([str(prefix / "bin"), str(prefix), os.environ["PATH"]])


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
