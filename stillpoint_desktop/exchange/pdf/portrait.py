"""A character's portrait, cropped to its frame."""

from base64 import b64decode
from io import BytesIO

from PIL import Image, ImageOps

from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.marks import Picture
from stillpoint_desktop.exchange.pdf.sheet import Sheet

_PIXELS_PER_POINT = 300 / 72
_FACE_HEIGHT = 0.3  # a tall picture loses more from the bottom than from the top


def draw_portrait(sheet: Sheet, box: Box, outline: str) -> bool:
    """Returns whether there was one to draw."""
    character = sheet.content.character
    if not character.portrait:
        return False
    size = round(box.width * _PIXELS_PER_POINT), round(box.height * _PIXELS_PER_POINT)
    jpeg = BytesIO()
    try:
        with Image.open(BytesIO(b64decode(character.portrait)), formats=["JPEG"]) as image:
            cropped = ImageOps.fit(image.convert("RGB"), size, centering=(0.5, _FACE_HEIGHT))
    except (OSError, ValueError, Image.DecompressionBombError):
        sheet.warnings.append(f"The portrait of {character.title} is damaged, and was left out.")
        return False
    cropped.save(jpeg, "JPEG", quality=88)
    sheet.pen.picture(Picture(jpeg.getvalue(), *size), box, outline)
    return True
