"""The landing's facts as constants, for the modules that do not follow the battle's scenario yet.

Add nothing here. Delete a name along with its last use.
"""

from beachhead.setup.version_1 import Wave

CRAFT_WAVES: tuple[str, ...] = (Wave.FIRST, Wave.SECOND, Wave.RESERVE)
