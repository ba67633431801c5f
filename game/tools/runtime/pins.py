"""The exact third-party parts of the runtime. They fit together: Pyodide's ABI names the Emscripten."""

from game.tools.runtime.download import Pin, on_debian_or_python_org, on_npm, on_pypi

PYODIDE_VERSION = "0.29.5"
PYODIDE = Pin(
    f"pyodide-{PYODIDE_VERSION}.tgz",
    "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181",
    on_npm,
)
PYGAME_VERSION = "2.5.8"
PYGAME = Pin(
    f"pygame_ce-{PYGAME_VERSION}.tar.gz",
    "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba",
    on_pypi,
)
# Pyodide's npm package lacks the text of its licence; this package of the same project has it.
PYODIDE_LICENCE = Pin(
    "micropip-0.11.1-py3-none-any.whl",
    "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
    on_pypi,
)
# Builds of CPython lack the notices of the code that it includes. Debian's nearest to Pyodide's 3.13.2.
PYTHON_SOURCE = Pin(
    "Python-3.13.5.tar.xz",
    "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
    on_debian_or_python_org,
)
# That source lacks the licence of its Unicode 15.1 tables; Unicode's own package of that time has it.
UNICODE_LICENCE = Pin(
    "cldr-core-44.0.0.tgz", "e701ce39ba80f4759bf5bc9abf0bca2778e65dd82ef3e916088ed8b8fb96fe6e", on_npm
)
XZ = Pin(
    "xz-decompress-0.2.3.tgz", "b590b7ea774bd82e812d74c572d6c9fcd4abef4da752c974e8d335439f63e69c", on_npm
)

IMAGE_DIMENSIONS = Pin(
    "image-dimensions-2.6.0.tgz", "cef85c891e5fe1c7ff33fe676e3dbda9064dacd81215baf8f93fa4b59b400906", on_npm
)
BUT_UNZIP = Pin(
    "but-unzip-0.1.10.tgz", "e8499fed8cd4fa47edd27563038250cca698950476d45cdf134806c0f772fe6a", on_npm
)
LEAN_QR = Pin("lean-qr-2.7.4.tgz", "e751d84a17c979a79d231828b9a3da0595614340d0d1138dec557ddc63deb10e", on_npm)

WORKBOX_VERSION = "7.4.1"
WORKBOX = {
    name: Pin(f"{name}-{WORKBOX_VERSION}.tgz", sha256, on_npm)
    for name, sha256 in {
        "workbox-core": "19f37bead638ef44747b32893ec4f73e1cac1db940f3083917c3ad91525e750d",
        "workbox-precaching": "a14f087522ce14d4b887e38fec78be9dcd2934f9744d3a77e26f3ebe1330763f",
        "workbox-routing": "0ed2d18a95cd05beae8fd9cd87974b9c67c2ab74ad417d624710c847a6a9fbd1",
        "workbox-strategies": "0cd8c08f989cdabda11f713302a7d35cfa236087994540a17866c6d66cfa6adc",
    }.items()
}

SDL_VERSION = "2.26.5"
SDL_DEBIAN_SHA256 = "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3"
# Of the files that we compile, whichever archive they come from: see sdl.digest.
SDL_DIGEST = "b3a847031b8ef338e7b1f04cf637edfa1abcd180c6e6193dc3952f15bb613067"

PYTHON = "3.13"
EMSCRIPTEN = "4.0.9"
# Every conda-forge package whose version shows in the bytes that we publish.
TOOLCHAIN = (f"emscripten=={EMSCRIPTEN}", "clang==21.1.8", "lld==21.1.8", "binaryen==117", "python==3.13.16")
