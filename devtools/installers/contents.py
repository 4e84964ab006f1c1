"""Which of Qt's and Python's parts go into the app. Only what these need follows them in."""

import re
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import PurePath

LEFT_OUT_MODULES = (
    # Optional imports of our libraries would pull in development tools.
    "_distutils_hack",
    "setuptools",
    "tkinter",
    "unittest",
    # The app makes no connection, and hashlib has its own digests: no OpenSSL.
    "_hashlib",
    "_ssl",
    "ssl",
    # Under the GPL, and only for a prompt.
    "readline",
    # Pillow only reads and crops portraits.
    "PIL._avif",
    "PIL._imagingcms",
    "PIL._imagingft",
    "PIL._imagingtk",
    "PIL.ImageQt",
    "PIL.ImageTk",
)

_PLUGINS = {
    "iconengines": ("qsvgicon",),
    "imageformats": ("qjpeg", "qsvg"),
    "platforminputcontexts": ("compose*", "ibus*"),
    "platforms": ("qcocoa", "qoffscreen", "qwayland", "qwayland-generic", "qwindows", "qxcb"),
    "platformthemes": ("qxdgdesktopportal",),
    "wayland-decoration-client": ("*",),
    "wayland-shell-integration": ("xdg-shell",),
}
_UNUSED = re.compile(
    r"/translations/"  # the app is in English
    r"|opengl32sw\.dll"  # it draws without OpenGL
    r"|(^|/)(api-ms-win-[^/]*|ucrtbase)\.dll"  # part of Windows 10
    r"|\.(dist|egg)-info/(?!METADATA|PKG-INFO)",  # these name the build machine's folders
    re.IGNORECASE,
)
_NEEDED_EVERYWHERE = ("_sqlite3", "rapidfuzz/", "pdfium.", "_imaging.", "qoffscreen", "qjpeg")
_NEEDED = {
    "linux": ("qxcb", "qwayland", "xdg-shell", "cupsprintersupport"),
    "win32": ("qwindows",),
    "darwin": ("qcocoa",),
}


def is_wanted_plugin(source: str) -> bool:
    """Of those that come with QtGui."""
    path = PurePath(source)
    name = path.stem.removeprefix("lib")
    return any(fnmatch(name, pattern) for pattern in _PLUGINS.get(path.parent.name, ()))


def is_used(place: str) -> bool:
    return not _UNUSED.search(PurePath(place).as_posix())


def missing_parts(places: Iterable[str], system: str) -> list[str]:
    """A self-test sees only one platform, and no printer."""
    listing = "\n".join(PurePath(place).as_posix() for place in places)
    return [part for part in (*_NEEDED_EVERYWHERE, *_NEEDED[system]) if part not in listing]
