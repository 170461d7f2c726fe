"""Zip files, unpacked in memory within a size limit."""

import io
import zipfile
import zlib
from collections.abc import Collection, Iterator
from datetime import date
from pathlib import PurePosixPath

from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_DOCUMENT_BYTES, MAX_ZIP_MEMBERS, MAX_ZIP_NESTING
from beachhead.files.reading import Content, content_of, too_large

_ZIP_AGAIN = "Unpack it yourself and use the file inside, or get a fresh copy."
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, NotImplementedError, OverflowError)
_CLUTTER = {"thumbs.db", "desktop.ini"}
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "META-INF/manifest.xml", "[Content_Types].xml"}


class Archive:
    """The files in a zip, without its folders and without what Windows and macOS add of their own."""

    def __init__(self, data: bytes, source: str) -> None:
        self._source = source
        if data.count(b"PK\x01\x02") > MAX_ZIP_MEMBERS:
            raise InputError(source, f"The zip holds more than {MAX_ZIP_MEMBERS:,} files.", _ZIP_AGAIN)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise self._damaged() from None
        named = {info.filename.replace("\\", "/"): info for info in self._zip.infolist()}
        self._members = {name: info for name, info in named.items() if not _is_clutter(name)}

    @property
    def names(self) -> tuple[str, ...]:
        """Paths inside the zip, with forward slashes. They may hold "..": never write to one."""
        return tuple(self._members)

    @property
    def is_office_document(self) -> bool:
        return not _WORKBOOK_PARTS.isdisjoint(self._members)

    def day_of(self, name: str) -> date | None:
        """When a file was last changed. Some programs write 1980, or a day that does not exist."""
        year, month, day = self._members[name].date_time[:3]
        try:
            return date(year, month, day) if year > 1980 else None
        except ValueError:
            return None

    def read(self, name: str, limit: int = MAX_DOCUMENT_BYTES) -> bytes:
        info = self._members[name]
        if info.flag_bits & 1:
            raise InputError(self._source, "The zip is locked with a password.", _ZIP_AGAIN)
        # Python unpacks the other methods in one piece, so a limit would come too late.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(self._source, "The zip is packed by an unusual method.", _ZIP_AGAIN)
        if info.file_size > limit:
            raise too_large(self._source, limit)
        try:
            with self._zip.open(info) as member:
                return member.read(info.file_size + 1)
        except _DAMAGE:
            raise self._damaged() from None

    def read_all(
        self, limit: int = MAX_DOCUMENT_BYTES, names: Collection[str] | None = None, each: int | None = None
    ) -> Iterator[tuple[str, bytes]]:
        """Every file, or those named, if together they hold at most `limit` bytes and none over `each`."""
        names = self._members if names is None else names
        if sum(self._members[name].file_size for name in names) > limit:
            raise too_large(self._source, limit)
        for name in names:
            yield name, self.read(name, each or limit)

    def _damaged(self) -> InputError:
        return InputError(
            self._source, "The zip is damaged or was cut short.", "Save or download the file again."
        )


def unwrap(
    data: bytes, source: str, limit: int = MAX_DOCUMENT_BYTES, suffixes: Collection[str] = ()
) -> bytes:
    """The one file in a zip, or in a zip in a zip. Workbooks and other data are returned unchanged.

    Where a zip holds several files, the one whose name ends in one of `suffixes` is taken.
    """
    for _ in range(MAX_ZIP_NESTING + 1):
        if content_of(data) is not Content.ZIP:
            return data
        archive = Archive(data, source)
        if archive.is_office_document:
            return data
        data = archive.read(_only_file(archive.names, suffixes, source), limit)
    raise InputError(source, f"The zip holds zips more than {MAX_ZIP_NESTING} deep.", _ZIP_AGAIN)


def _only_file(names: tuple[str, ...], suffixes: Collection[str], source: str) -> str:
    if not names:
        raise InputError(source, "The zip is empty.", "Save or download the file again.")
    likely = [name for name in names if name.lower().endswith(tuple(suffixes))] or names
    if len(likely) > 1:
        some = ", ".join(PurePosixPath(name).name for name in likely[:3]) + ("…" if len(likely) > 3 else "")
        raise InputError(
            source, f"The zip holds {len(likely)} files ({some}).", "Unpack it and choose one of them."
        )
    return likely[0]


def _is_clutter(name: str) -> bool:
    *folders, file = name.split("/")
    return (
        not file or "__MACOSX" in folders or file.startswith(("._", ".DS_Store")) or file.lower() in _CLUTTER
    )
