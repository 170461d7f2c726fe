"""Where the self-contained application starts."""

import os
import sys


def restore_library_path() -> None:
    """The loader has read ours by now, and a program that we start must not get our libraries."""
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)


if __name__ == "__main__":
    restore_library_path()
    if sys.argv[1:2] == ["--self-test"]:
        import self_test

        sys.exit(self_test.main(*sys.argv[2:]))

    from beachhead.launch import main

    sys.exit(main())
