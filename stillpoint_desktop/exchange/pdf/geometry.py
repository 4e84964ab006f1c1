"""Rectangles on a page, in points from its top left corner."""

from __future__ import annotations

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> Box:
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def middle(self, width: float, height: float) -> Box:
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def cut_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """The strip, and what is left. The other cuts answer in the same order."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, *weights: float, gap: float = 0) -> list[Box]:
        spans = _share(self.x, self.width, weights, gap)
        return [Box(x, self.y, width, self.height) for x, width in spans]

    def rows(self, *weights: float, gap: float = 0) -> list[Box]:
        spans = _share(self.y, self.height, weights, gap)
        return [Box(self.x, y, self.width, height) for y, height in spans]


def _share(start: float, length: float, weights: tuple[float, ...], gap: float) -> list[Point]:
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    spans = []
    for weight in weights:
        spans.append((start, weight * unit))
        start += weight * unit + gap
    return spans
