"""How a command ends: its exit status, and never a traceback."""

import os
from collections.abc import Callable

from beachhead.cli.output import complain
from beachhead.files.errors import InputError

LEGAL, ILLEGAL, UNUSABLE, INTERRUPTED = 0, 1, 2, 130


def guarded(job: Callable[[], int]) -> int:
    try:
        return job()
    except InputError as error:
        complain(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("BEACHHEAD_DEBUG"):
            raise
        complain(
            f"Beachhead has a fault of its own ({type(error).__name__}: {error}). "
            "Run it again with BEACHHEAD_DEBUG=1 for the details, and report them."
        )
    return UNUSABLE
