"""Turning a picture file into a portrait small enough to live inside a character."""

from base64 import b64encode
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.files import read_bytes

_ALLOCATION_MEGABYTES = 1024


def read_portrait(path: Path) -> str:
    image = _read_image(path)
    side = min(limits.PORTRAIT_SIDE, max(image.width(), image.height()))
    while len(data := _as_jpeg(image, side)) > limits.PORTRAIT_BYTES:
        side = side * 4 // 5
    return b64encode(data).decode()


def _read_image(path: Path) -> QImage:
    source = QBuffer()
    source.setData(read_bytes(path, limits.PICTURE_BYTES))
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    reader.setAllocationLimit(_ALLOCATION_MEGABYTES)
    if reader.size().width() * reader.size().height() > limits.PICTURE_PIXELS:
        most = limits.PICTURE_PIXELS // 1_000_000
        raise UserError(f"{path.name} is larger than the limit of {most} megapixels.")
    image = reader.read()
    if image.isNull():
        raise UserError(f"Cannot read {path.name} as a picture: {reader.errorString().lower()}.")
    return image


def _as_jpeg(image: QImage, side: int) -> bytes:
    smooth = Qt.TransformationMode.SmoothTransformation
    scaled = image.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio, smooth)
    scaled.setDevicePixelRatio(1)
    opaque = QImage(scaled.size(), QImage.Format.Format_RGB32)
    opaque.fill(Qt.GlobalColor.white)
    with QPainter(opaque) as painter:
        painter.drawImage(0, 0, scaled)
    target = QBuffer()
    target.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(target, b"jpeg")
    writer.setQuality(85)
    writer.write(opaque)
    return bytes(target.data().data())
