"""A character's portrait, cropped to its frame."""

from base64 import b64decode
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.marks import Picture

_PIXELS_PER_POINT = 300 / 72
_FACE_HEIGHT = 0.3  # a tall picture loses more from the bottom than from the top
_ALIKE = 6  # of 255: what saving a picture again may change
_BLEED = 3  # pixels beyond the frame, so that no white shows at its edge
_DAMAGE = (OSError, ValueError, Image.DecompressionBombError)


def framed_portrait(portrait: str, box: Box, *, is_arch: bool) -> Picture | None:
    """For a circle or an arch. None if it is damaged."""
    size = round(box.width * _PIXELS_PER_POINT), round(box.height * _PIXELS_PER_POINT)
    jpeg = BytesIO()
    try:
        cropped = _cropped(portrait, size)
    except _DAMAGE:
        return None
    _framed(cropped, is_arch=is_arch).save(jpeg, "JPEG", quality=88, comment=b"")
    return Picture(jpeg.getvalue(), *size)


def is_crop_of(jpeg: bytes, portrait: str) -> bool:
    """Whether a sheet's picture was made from this portrait."""
    try:
        with Image.open(BytesIO(jpeg), formats=["JPEG"]) as shown:
            apart = ImageChops.difference(shown.convert("RGB"), _cropped(portrait, shown.size))
    except _DAMAGE:
        return False
    within_any_frame = Image.new("L", apart.size)
    ImageDraw.Draw(within_any_frame).ellipse((0, 0, *apart.size), "white")
    return max(ImageStat.Stat(apart, within_any_frame).mean) < _ALIKE


def _framed(picture: Image.Image, *, is_arch: bool) -> Image.Image:
    """A clipping path only hides the corners, so they are painted out as well."""
    width, height = picture.size
    shown = Image.new("L", picture.size)
    draw = ImageDraw.Draw(shown)
    draw.ellipse((-_BLEED, -_BLEED, width + _BLEED, width + _BLEED), "white")
    if is_arch:
        draw.rectangle((0, width // 2, width, height), "white")
    return Image.composite(picture, Image.new("RGB", picture.size, "white"), shown)


def _cropped(portrait: str, size: tuple[int, int]) -> Image.Image:
    with Image.open(BytesIO(b64decode(portrait)), formats=["JPEG"]) as image:
        return ImageOps.fit(image.convert("RGB"), size, centering=(0.5, _FACE_HEIGHT))
