"""Drawing the app's icon in each system's formats: python icons.py FOLDER"""

import shutil
import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_SOURCE = Path(__file__).parent.parent / "resources" / "icons" / "app.svg"
_SIDES = (16, 24, 32, 48, 64, 128, 256, 512)


def draw_icons(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(_SOURCE, folder / "stillpoint.svg")
    drawn = [_draw(side) for side in _SIDES]
    for image in drawn:
        image.save(folder / f"{image.width}.png")
    for suffix in ("ico", "icns"):
        _draw(1024).save(folder / f"stillpoint.{suffix}", append_images=drawn)


def _draw(side: int) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(_SOURCE)).render(painter)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))


if __name__ == "__main__":
    draw_icons(Path(sys.argv[1]))
