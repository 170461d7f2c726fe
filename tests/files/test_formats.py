from itertools import permutations

import pytest

from beachhead.files import formats
from beachhead.files.errors import InputError


@pytest.mark.parametrize(("old", "new"), list(permutations((formats.BATTLE, formats.ARMY, formats.SIDE), 2)))
def test_one_kind_of_file_never_replaces_another(tmp_path, old, new):
    formats.Format(old).save({"title": "First"}, path := tmp_path / "file")
    kept = formats.Format(old).save({"title": "Second"}, path)
    with pytest.raises(InputError, match=f"This is a saved {old.removeprefix('beachhead-')}"):
        formats.Format(new).save({}, path)
    assert formats.fingerprint_of(path.read_bytes()) == kept


def test_nothing_is_saved_over_a_scenario(tmp_path):
    (path := tmp_path / "file").write_text("# Mine\nformat = 'beachhead-scenario'\nversion = 1\n")
    with pytest.raises(InputError, match="This is a saved scenario"):
        formats.Format(formats.BATTLE).save({}, path)
    with pytest.raises(InputError, match="This is a saved scenario"):
        formats.write_export(path, b"%PDF")
