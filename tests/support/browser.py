"""Chromium pages that note every error and every request to another origin."""

import contextlib
import os
import re
import shutil
from urllib.parse import urlsplit

# Generous: it is reached only when a test fails.
TIMEOUT_MS = 1000 * int(os.environ.get("LIGHTPLAY_TEST_SECONDS", "60"))

# Without a graphics card, animation is most of what a test costs. Those that are about it pass `**IN_MOTION`.
IN_MOTION = {"reduced_motion": "no-preference"}
# A service worker would outlive its test in a shared profile, and hide the server's faults.
AS_AN_APP = {"service_workers": "allow"}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce", "service_workers": "block"}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}

_EMULATED_GPU = ["--use-angle=swiftshader", "--ignore-gpu-blocklist", "--enable-gpu-rasterization"]
_FEATURES_OFF = [
    # Each new window would start renderers for its address bar, and one to spare.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
    # Playwright's own list, which ours replaces.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,LensOverlay",
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,MediaRouter,PaintHolding",
    "NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,SuppressFullscreenFromUnfocusedView",
    "TcpPortRandomizationWin,ThirdPartyStoragePartitioning",
]
_LEAN = f"--disable-features={','.join(_FEATURES_OFF)}"
# Optimising the wasm costs more than it saves in a page that lives for a second.
_UNOPTIMISED = "--js-flags=--liftoff-only"

PROFILE_ORIGIN = "http://blog.localhost"
LOADER = '<script data-pjax src="/games/lightplay.js"></script>'
FORGET_PICTURE = """() => new Promise((done) => {
  indexedDB.open("lightplay-files").onsuccess = ({target: {result}}) => {
    result.transaction("entries", "readwrite").objectStore("entries").delete("last picture").onsuccess = done;
    result.close();
  };
}).then(() => {})"""
EVERY_FILE_KEPT = 8  # the runtime's three, the app's four parts, and the snapshot
FILES_KEPT = """() => new Promise((resolve) => {
  indexedDB.open("lightplay-files").onsuccess = ({target: {result}}) => {
    result.transaction("entries").objectStore("entries").getAllKeys().onsuccess = (event) => resolve(event.target.result);
    result.close();
  };
})"""


def chromium_path():
    """The installed Chromium, or None for Playwright's own."""
    return shutil.which("chromium") or shutil.which("chromium-browser")


def launch(chromium, with_gpu=False, optimises=True):
    # Playwright turns bfcache off, but readers have it. No name but loopback's resolves.
    # Without a graphics card, an emulated one costs more than the games do.
    return chromium.launch(
        executable_path=chromium_path(),
        ignore_default_args=["--disable-back-forward-cache"],
        args=[
            *(_EMULATED_GPU if with_gpu else ["--disable-gpu"]),
            *([] if optimises else [_UNOPTIMISED]),
            _LEAN,
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
        ],
    )


def open_profile(browser, folder, server, **options):
    """A profile on disk. Its storage belongs to an origin, so the server gets one without a port."""
    rules = f"--host-resolver-rules=MAP blog.localhost 127.0.0.1:{server.server_port}, MAP * ~NOTFOUND"
    args = ["--disable-gpu", _LEAN, _UNOPTIMISED, rules]
    context = browser.browser_type.launch_persistent_context(
        folder, executable_path=chromium_path(), args=args, **options
    )
    context.set_default_timeout(TIMEOUT_MS)
    return context


def post(body, *, head="", lang="en", loader=LOADER):
    """A plain blog post around some markup."""
    return (
        f'<!doctype html><html lang="{lang}"><head><meta charset="utf-8"><title>A post</title>'
        f'<meta name="viewport" content="width=device-width, initial-scale=1">{head}</head><body>'
        f'<main style="max-width: 760px; margin: auto"><h1>A post</h1>{loader}{body}</main></body></html>'
    )


class Watch:
    """Collects what no reader should meet. A test that expects some of it says so with `allow`."""

    def __init__(self):
        self.problems = []
        self._allowed = []
        self._origins = set()
        self._listeners = {
            "console": self._on_console,
            "weberror": self._on_error,
            "request": self._on_request,
        }

    def allow(self, *patterns):
        self._allowed += patterns

    def unexpected(self):
        return [text for text in self.problems if not any(re.search(p, text) for p in self._allowed)]

    def follow(self, context):
        for name, listener in self._listeners.items():
            context.on(name, listener)

    @contextlib.contextmanager
    def following(self, context):
        self.follow(context)
        yield
        for name, listener in self._listeners.items():
            context.remove_listener(name, listener)

    def _on_error(self, event):
        self.problems.append(f"uncaught: {event.error.stack or event.error}")

    def _on_console(self, message):
        # The browser asks for an icon when it likes, also after a test's server has gone.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self.problems.append(f"console: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        url = urlsplit(request.url)
        if url.scheme not in ("http", "https"):
            return
        if request.is_navigation_request() and url.hostname in ("127.0.0.1", "localhost"):
            self._origins.add(url.netloc)
        elif url.netloc not in self._origins:
            self.problems.append(f"other origin: {request.url}")
