"""A character's portrait, cropped to its frame."""

from base64 import b64decode
from io import BytesIO

from PIL import Image, ImageChops, ImageOps, ImageStat

from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.marks import Picture
from stillpoint_desktop.exchange.pdf.sheet import Sheet

_PIXELS_PER_POINT = 300 / 72
_FACE_HEIGHT = 0.3  # a tall picture loses more from the bottom than from the top
_ALIKE = 6  # of 255: what saving a picture again may change
_DAMAGE = (OSError, ValueError, Image.DecompressionBombError)


def draw_portrait(sheet: Sheet, box: Box, outline: str) -> bool:
    """Returns whether there was one to draw."""
    character = sheet.content.character
    if not character.portrait:
        return False
    size = round(box.width * _PIXELS_PER_POINT), round(box.height * _PIXELS_PER_POINT)
    jpeg = BytesIO()
    try:
        cropped = _cropped(character.portrait, size)
    except _DAMAGE:
        sheet.warnings.append(f"The portrait of {character.title} is damaged, and was left out.")
        return False
    cropped.save(jpeg, "JPEG", quality=88, comment=b"")
    sheet.pen.picture(Picture(jpeg.getvalue(), *size), box, outline)
    return True


def is_crop_of(jpeg: bytes, portrait: str) -> bool:
    """Whether a sheet's picture was made from this portrait."""
    try:
        with Image.open(BytesIO(jpeg), formats=["JPEG"]) as shown:
            apart = ImageChops.difference(shown.convert("RGB"), _cropped(portrait, shown.size))
    except _DAMAGE:
        return False
    return max(ImageStat.Stat(apart).mean) < _ALIKE


def _cropped(portrait: str, size: tuple[int, int]) -> Image.Image:
    with Image.open(BytesIO(b64decode(portrait)), formats=["JPEG"]) as image:
        return ImageOps.fit(image.convert("RGB"), size, centering=(0.5, _FACE_HEIGHT))
