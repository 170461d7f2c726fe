"""What the bundle carries of all that PyInstaller finds, and the licences that go with it."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePath

Entry = tuple[str, str, str]
"""PyInstaller's: the name in the bundle, the source, and the kind."""

# Our libraries can use these, but never do for us.
UNUSED_MODULES = [
    *(f"PIL.{name}" for name in ("_avif", "_webp", "_imagingft", "_imagingcms", "_imagingtk", "ImageQt")),
    *("lxml.objectify", "PySide6.QtNetwork", "PySide6.QtDBus", "qtawesome", "qtpy"),
    *("curses", "pydoc_data", "readline", "setuptools", "sqlite3", "tkinter", "unittest"),
]

_WANTED_PLUGIN = re.compile(
    r"/plugins/(platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)"
    r"|imageformats/(lib)?qsvg|platforminputcontexts/lib(compose|ibus)"
    r"|iconengines|platformthemes|printsupport|styles|wayland-(decoration|shell))"
)
_UNUSED_FILE = re.compile(r"/translations/|/sboms/|opengl32sw|Qt6?(Network|Pdf|Qml|Quick|VirtualKeyboard)")

# Every Linux desktop has these, and they must match its drivers, fonts and themes. We carry all others,
# such as libxcb-cursor, which Qt needs and many desktops lack. libxkbcommon must match its -x11 half.
_ON_EVERY_DESKTOP = re.compile(
    r"lib(stdc\+\+|gcc_s|z|zstd|X11|X11-xcb|xcb|EGL|GL|drm|wayland-\w+|fontconfig|freetype|harfbuzz|dbus-1"
    r"|cups|g(lib|io|object|thread|module)-2\.0|g[dt]k-3|gdk_pixbuf-2\.0|atk-1\.0|pango\S*|cairo\S*)\.so"
)


def is_wanted(entry: Entry) -> bool:
    name = PurePath(entry[0]).as_posix()
    if "/plugins/" in name and name.startswith("PySide6"):
        return bool(_WANTED_PLUGIN.search(name))
    return not _UNUSED_FILE.search(name)


def needed_on_linux(binaries: list[Entry]) -> list[Entry]:
    """Extensions, plug-ins, and the libraries that they reach without passing through the desktop's."""
    libraries = {PurePath(entry[0]).name: entry for entry in binaries}
    waiting = [
        entry
        for entry in binaries
        if entry[2] == "EXTENSION" or re.search(r"/plugins/|libpython|libpdfium", entry[0])
    ]
    needed = set(waiting)
    while waiting:
        headers = subprocess.check_output(["objdump", "-p", waiting.pop()[1]], text=True)
        for name in re.findall(r"NEEDED +(\S+)", headers):
            if name in libraries and libraries[name] not in needed and not _ON_EVERY_DESKTOP.match(name):
                needed.add(libraries[name])
                waiting.append(libraries[name])
    return sorted(needed)


def without_broken_links(datas: list[Entry], binaries: list[Entry]) -> list[Entry]:
    if sys.platform != "linux":
        return datas
    names = {entry[0] for entry in binaries}
    return [entry for entry in datas if entry[2] != "SYMLINK" or entry[1] in names]


def icon_font() -> Iterator[tuple[str, str]]:
    """The window never imports QtAwesome: it finds the package, and reads one font from it."""
    for file in metadata.files("qtawesome") or ():
        if file.match("fonts/materialdesignicons6-*") or file.as_posix() == "qtawesome/__init__.py":
            yield str(file.locate()), str(file.parent)


def licences(binaries: list[Entry]) -> Iterator[Entry]:
    """Those that are not in the metadata of a package that we need. They go where the About box looks."""
    sources = {"Python": _python_licence(), "PyInstaller": _file_of("pyinstaller", "COPYING.txt")}
    if sys.platform == "linux":
        # Qt brings ICU without its licence. PDFium has it.
        sources["ICU"] = _file_of("pypdfium2", "icu.txt")
        sources.update(_system_licences(binaries))
    for name, source in sources.items():
        yield f"beachhead/resources/licences/{name}-LICENSE.txt", str(source), "DATA"


def _file_of(package: str, name: str) -> Path:
    return next(Path(file.locate()) for file in metadata.files(package) or () if file.name == name)


def _python_licence() -> Path:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return next(path for folder in folders if (path := Path(folder, "LICENSE.txt")).is_file())


def _system_licences(binaries: list[Entry]) -> Iterator[tuple[str, Path]]:
    for _, source, _ in binaries:
        if not source.startswith(("/lib", "/usr/lib")):
            continue
        if not shutil.which("dpkg-query"):
            sys.exit("Build the Linux bundle on Debian or Ubuntu, which know each library's licence.")
        # A library may be listed under /lib or /usr/lib.
        pattern = "*/" + "/".join(Path(source).resolve().parts[-2:])
        package = subprocess.check_output(["dpkg-query", "--search", pattern], text=True).partition(":")[0]
        yield package, Path("/usr/share/doc", package, "copyright")
