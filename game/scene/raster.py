"""Pixel work. Every translucent surface in this package has premultiplied alpha.

Only then do scaling, rotating and drawing onto a transparent surface leave no dark fringes.
"""

import gzip
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Size = tuple[int, int]
Crop = tuple[int, int, int, int]
"""A rectangle of an SVG file, in its own units."""

WHITE: Colour = (255, 255, 255)
SUPERSAMPLE = 4
_GZIP = b"\x1f\x8b"


def pixels(width: float, height: float, scale: float) -> Size:
    return max(1, round(width * scale)), max(1, round(height * scale))


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def premultiply(colour: Colour, opacity: float = 1.0) -> tuple[int, int, int, int]:
    share = opacity * (colour[3] / 255 if len(colour) == 4 else 1.0)
    return (
        round(colour[0] * share),
        round(colour[1] * share),
        round(colour[2] * share),
        round(255 * share),
    )


def adopt(source: Surface) -> Surface:
    """A premultiplied copy of a straight-alpha surface, in the format that blits fastest."""
    surface = blank(source.get_size())
    surface.blit(source, (0, 0))
    return surface.premul_alpha_ip()


def copy(source: Surface) -> Surface:
    """Ten times as fast as `Surface.copy` is with an alpha channel."""
    if not source.get_masks()[3]:
        return source.copy()
    surface = blank(source.get_size())
    surface.blit(source, (0, 0), None, pygame.BLEND_RGBA_ADD)
    return surface


def over(target: Surface, source: Surface, at: tuple[int, int] = (0, 0)) -> None:
    target.blit(source, at, special_flags=pygame.BLEND_PREMULTIPLIED)


def tint(surface: Surface, colour: Colour, opacity: float = 1.0) -> Surface:
    """Multiply `surface` by a colour, in place."""
    surface.fill(premultiply(colour, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def shaded(image: Surface, light: float, opacity: float) -> Surface:
    """A copy, darkened and faded. Each share is from 0 to 1."""
    grey = round(255 * light)
    own = copy(image) if image.get_masks()[3] or opacity == 1 else adopt(image)
    return tint(own, (grey, grey, grey), opacity)


def posed(image: Surface, size: Size, mirrored: bool, angle: float, smooth: bool) -> Surface:
    """Stretched to `size`, mirrored and turned clockwise. `smooth` costs five times as much."""
    zoom = size[1] / image.height
    # Rotation can scale as it goes, but only evenly, and it aliases when it shrinks much.
    if not (smooth and angle % 90 and zoom > 0.75 and abs(image.width * zoom - size[0]) < 1.5):
        zoom = 1.0
    if zoom == 1 and size != image.get_size():
        image = (pygame.transform.smoothscale if smooth else pygame.transform.scale)(image, size)
    if mirrored:
        image = pygame.transform.flip(image, True, False)
    if angle % 90 == 0:
        return pygame.transform.rotate(image, -angle) if angle else image
    # The filter blends only inside its source, so an edge is smooth only with a clear margin.
    padded = blank((image.width + 4, image.height + 4))
    padded.blit(image, (2, 2), None, pygame.BLEND_RGBA_ADD if image.get_masks()[3] else 0)
    if smooth:
        return pygame.transform.rotozoom(padded, -angle, zoom)
    return pygame.transform.rotate(padded, -angle)


def solid(size: Size, colour: Colour) -> Surface:
    surface = blank(size)
    surface.fill(premultiply(colour))
    return surface


def gradient(size: Size, top: Colour, bottom: Colour) -> Surface:
    column = blank((1, size[1]))
    start, end = pygame.Color(premultiply(top)), pygame.Color(premultiply(bottom))
    for y in range(size[1]):
        column.set_at((0, y), start.lerp(end, y / max(1, size[1] - 1)))
    return pygame.transform.scale(column, size)


def round_corners(surface: Surface, radius: float) -> Surface:
    """Cut anti-aliased round corners out of `surface`, in place."""
    width, height = surface.get_size()
    r = min(round(radius), width // 2, height // 2)
    if r > 0:
        corner = _corner(r) if r <= 128 else _corner.__wrapped__(r)
        for right in (False, True):
            for low in (False, True):
                at = (width - r if right else 0, height - r if low else 0)
                mask = pygame.transform.flip(corner, right, low)
                surface.blit(mask, at, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@lru_cache(maxsize=128)  # Every radius up to 128 pixels comes to 3 MB.
def _corner(radius: int) -> Surface:
    side = radius * SUPERSAMPLE
    large = blank((side, side))
    pygame.draw.circle(large, WHITE, (side, side), side)
    return pygame.transform.smoothscale(large, (radius, radius))


def outline(size: Size, radius: float, thickness: float, colour: Colour) -> Surface:
    """The border of a rounded rectangle, lying inside `size`."""
    line = max(1, round(thickness))
    ring = round_corners(solid(size, WHITE), radius)
    inner = (size[0] - 2 * line, size[1] - 2 * line)
    if min(inner) > 0:
        hole = round_corners(solid(inner, WHITE), radius - line)
        ring.blit(hole, (line, line), special_flags=pygame.BLEND_RGBA_SUB)
    return tint(ring, colour)


def load_svg(
    path: Path, size: Size, colour: Colour | None = None, crop: Crop | None = None
) -> Surface:
    """The picture centred in a surface of `size`, as large as its proportions allow."""
    svg = _read_svg(path)
    image = pygame.image.load_sized_svg(BytesIO(svg if crop is None else _cropped(svg, crop)), size)
    surface = blank(size)
    surface.blit(image, image.get_rect(center=surface.get_rect().center))
    surface.premul_alpha_ip()
    return surface if colour is None else tint(surface, colour)


def _read_svg(path: Path) -> bytes:
    """A bundle's pictures are compressed, as SVG allows."""
    data = path.read_bytes()
    return gzip.decompress(data) if data.startswith(_GZIP) else data


def _cropped(svg: bytes, crop: Crop) -> bytes:
    x, y, width, height = crop
    head = f'<svg width="{width}" height="{height}" viewBox="{x} {y} {width} {height}">'
    return head.encode() + svg.partition(b">")[2]
