"""Turning a picture file into a portrait small enough to live inside a character."""

import warnings
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.files import read_bytes

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


def read_portrait(path: Path) -> str:
    image, side = _read_image(path), limits.PORTRAIT_SIDE
    while len(data := _as_jpeg(image, side)) > limits.PORTRAIT_BYTES:
        side = side * 4 // 5
    return b64encode(data).decode()


def _read_image(path: Path) -> Image.Image:
    most = limits.PICTURE_PIXELS // 1_000_000
    too_large = UserError(f"{path.name} is larger than the limit of {most} megapixels.")
    data = BytesIO(read_bytes(path, limits.PICTURE_BYTES))
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns below our own limit
            image = Image.open(data, formats=_FORMATS)
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            upright = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, SyntaxError, ValueError) as error:
        raise UserError(
            f"Cannot read {path.name} as a picture: it is not a whole PNG, JPEG, WebP, GIF or BMP."
        ) from error
    if upright.mode == "I;16":  # converting would clip these greys, not scale them
        upright = upright.point(lambda grey: grey / 256)
    return upright.convert("RGBA")


def _as_jpeg(image: Image.Image, side: int) -> bytes:
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    opaque, data = Image.new("RGB", image.size, "white"), BytesIO()
    opaque.paste(image, mask=image)
    opaque.save(data, "JPEG", quality=85)
    return data.getvalue()
