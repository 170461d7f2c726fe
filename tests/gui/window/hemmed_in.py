"""Saves a battle from the real window while the system refuses to write, and reports what came of it."""

import json
import os
import resource
import sys
from dataclasses import replace
from pathlib import Path

from beachhead.battle.storage.battle_file import open_battle, save_battle
from beachhead.gui import app, dialogs
from beachhead.gui.window.kinds import battles
from beachhead.gui.window.recovery import Work

NOBODY = 65534

trouble, path = sys.argv[1], Path(sys.argv[2])
application, window, opened = app.application(), app.MainWindow(), open_battle(path)
window.start(Work(battles(), opened.battle, path, opened.fingerprint))
window.document.apply("Rename", lambda battle: replace(battle, title="Edited"))
asked = []
dialogs.ask = lambda parent, title, text, *choices: asked.append(text)

if trouble == "full":
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
else:
    # Saving imports as it goes, which another user may not be allowed to do.
    save_battle(opened.battle, path)
    path.chmod(0o666)
    path.parent.chmod(0o555)
    if os.geteuid() == 0:
        os.setuid(NOBODY)

saved = window.current.save()
document = window.document
report = {"saved": saved, "message": asked[0], "title": document.battle.title, "modified": document.modified}
print(json.dumps(report), flush=True)
os._exit(0)
