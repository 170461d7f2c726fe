"""PyInstaller's recipe for Linux, Windows and macOS. bundle.py runs it where our wheel is installed."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

HERE = Path(SPECPATH)
sys.path.insert(0, str(HERE))

import contents
from file_types import FILE_TYPES
from beachhead import __version__

found = Analysis(
    [str(HERE / "entry.py")],
    hiddenimports=collect_submodules("beachhead", on_error="raise"),
    datas=[
        *collect_data_files("beachhead"),
        *copy_metadata("beachhead", recursive=True),
        *contents.icon_font(),
    ],
    excludes=contents.UNUSED_MODULES,
)
scripts = found.scripts
binaries = list(filter(contents.is_wanted, found.binaries))
if sys.platform == "linux":
    binaries = contents.needed_on_linux(binaries)
    # PySide finds its plug-ins unaided here, and this hook would load Qt for every command.
    scripts = [script for script in scripts if script[0] != "pyi_rth_pyside6"]
datas = contents.without_broken_links(list(filter(contents.is_wanted, found.datas)), binaries)
datas += contents.licences(binaries)
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, scripts, name=name, exclude_binaries=True, upx=False, **options)


def version_details():
    """What Windows shows under Properties, and in the Task Manager."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = dict.fromkeys(("ProductName", "FileDescription"), "Beachhead") | {"LegalCopyright": "MIT licence"}
    texts |= dict.fromkeys(("ProductVersion", "FileVersion"), __version__)
    english = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([english]), language])


if sys.platform == "win32":
    details = {"icon": str(HERE / "windows" / "beachhead.ico"), "version": version_details()}
    # Windows does not tell Beachhead.exe from beachhead.exe.
    programs = [program("Beachhead", console=False, **details), program("beachhead-cli", **details)]
else:
    programs = [program("beachhead", console=sys.platform != "darwin")]

folder = COLLECT(*programs, binaries, datas, name="Beachhead", upx=False)

if sys.platform == "darwin":
    IDENTIFIER = "app.beachhead.Beachhead"
    BUNDLE(
        folder,
        name="Beachhead.app",
        icon=str(HERE / "macos" / "beachhead.icns"),
        bundle_identifier=IDENTIFIER,
        version=__version__,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
            "NSPrincipalClass": "NSApplication",
            "LSMinimumSystemVersion": "13.0",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": each.description,
                    "CFBundleTypeIconFile": "beachhead.icns",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"{IDENTIFIER}.{each.name.lower()}"],
                }
                for each in FILE_TYPES
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"{IDENTIFIER}.{each.name.lower()}",
                    "UTTypeDescription": each.description,
                    "UTTypeConformsTo": ["public.json" if each.is_json else "public.plain-text"],
                    "UTTypeTagSpecification": {"public.filename-extension": [each.suffix[1:]]},
                }
                for each in FILE_TYPES
            ],
        },
    )
