"""What a battle's front page says of the occasion, and its picture."""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Annotated, NamedTuple

from annotated_types import MaxLen

from beachhead.army import Role
from beachhead.army.value import Value
from beachhead.files.errors import InputError
from beachhead.files.reading import read_bytes

MAX_PICTURE_BYTES = 450_000
MAX_PICTURE_PIXELS = 1_200
"""Along its longer side. That is over 400 to the inch at the size at which it prints."""
_MOST_PIXELS_READ = 80_000_000
_FORMATS = ("JPEG", "PNG", "BMP", "GIF", "TIFF")


@dataclass(frozen=True)
class Cover(Value):
    story: str = ""
    """Printed in place of the scenario's."""
    club: str = ""
    date: str = ""
    attacker: str = ""
    """The name of the player, as is `defender`."""
    defender: str = ""
    picture: Annotated[str, MaxLen(MAX_PICTURE_BYTES * 4 // 3)] = ""
    """A JPEG file in base 64."""

    def player_of(self, role: Role) -> str:
        return self.attacker if role == Role.ATTACKER else self.defender


class CoverPicture(NamedTuple):
    jpeg: bytes
    width: int
    height: int

    def in_grey(self) -> bytes:
        from PIL import Image

        grey = BytesIO()
        Image.open(BytesIO(self.jpeg)).convert("L").save(grey, "JPEG", quality=85)
        return grey.getvalue()


def picture_from(path: Path) -> str:
    """The picture in a file, upright and made small enough to keep in a battle."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(read_bytes(path)), formats=_FORMATS) as opened:
            if opened.width * opened.height > _MOST_PIXELS_READ:
                raise Image.DecompressionBombError
            opened.draft(None, (MAX_PICTURE_PIXELS,) * 2)
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise InputError(path, "The picture has over 80 million pixels.", "Save a smaller copy.") from error
    except (ValueError, OSError, SyntaxError) as error:
        raise InputError(
            path, "This is not a picture that can be read.", "Save it as JPEG or PNG."
        ) from error
    image = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
    side = MAX_PICTURE_PIXELS
    while True:
        image.thumbnail((side, side))
        image.save(jpeg := BytesIO(), "JPEG", quality=85)
        if jpeg.tell() <= MAX_PICTURE_BYTES:
            return b64encode(jpeg.getvalue()).decode("ascii")
        side = side * 3 // 4


def picture_of(cover: Cover) -> CoverPicture | None:
    """None if there is no picture, or it is not a whole JPEG of a size that we would store."""
    from PIL import Image, JpegImagePlugin

    try:
        jpeg = b64decode(cover.picture)
        image = JpegImagePlugin.JpegImageFile(BytesIO(jpeg))
        if max(image.size) > MAX_PICTURE_PIXELS:
            return None
        image.load()
    except (ValueError, OSError, SyntaxError, Image.DecompressionBombError):
        return None
    return CoverPicture(jpeg, *image.size)
