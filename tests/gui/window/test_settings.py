import pytest
from PySide6.QtCore import QByteArray

from beachhead.gui import dialogs, look, recent_files
from beachhead.gui.settings import read_setting, write_setting
from tests.gui.battles import planned
from tests.gui.driving import settle

KEYS = {
    "window": ("geometry", "splitter", "appearance"),
    "files": ("recent", "viewers", "last_folder"),
    "print": ("copy", "paper", "ink_saving", "sections\\briefing"),
}
DAMAGED = [
    "@ByteArray(\\x1\\xd9\\xd0",
    "@ByteArray(\\0\\0\\0\\xff\\0)",
    "one, two",
    "@Size(3 4)",
    "@Invalid()",
    "@Variant(\\0\\0\\0\\x7f\\0",
    "attacker a\\0b",
    "attacker " + "long" * 2000,
]


@pytest.mark.parametrize("value", DAMAGED, ids=range(len(DAMAGED)))
def test_damaged_settings_take_their_defaults(open_window, own_user_folder, qtbot, tmp_path, value):
    lines = (f"[{group}]\n" + "".join(f"{key}={value}\n" for key in keys) for group, keys in KEYS.items())
    (own_user_folder / "settings.ini").write_text("".join(lines))
    window = open_window(planned(), "print")
    settle(qtbot, window)
    assert look.chosen() == "system"
    assert dialogs._folder().is_dir()
    step, findings, _folded = window.workspace.ui.splitter.sizes()
    assert min(step, findings) > 0
    assert not window.go_to("print").job.options.ink_saving
    assert recent_files.view_of(tmp_path) == ""
    recent_files.remember(tmp_path)
    assert recent_files.recent()[0] == tmp_path


@pytest.mark.parametrize(
    ("value", "default"), [(True, False), (False, True), ("a, b", ""), (QByteArray(b"\0\1"), QByteArray())]
)
def test_a_setting_is_read_back_from_the_file(own_user_folder, monkeypatch, tmp_path, value, default):
    write_setting("group/key", value)
    # Qt caches each file's values, so the copy is what shows that they survive as text.
    (tmp_path / "settings.ini").write_bytes((own_user_folder / "settings.ini").read_bytes())
    monkeypatch.setenv("BEACHHEAD_HOME", str(tmp_path))
    assert read_setting("group/key", default) == value
