"""Draws text as a terminal shows it."""

import contextlib
import io
import textwrap

from PIL import Image, ImageDraw, ImageFont

MONOSPACE = "DejaVuSansMono.ttf"
THEMES = {  # The background, the text, and a line with an error.
    "dark": ("#0c0c0c", "#cccccc", "#e74856"),
    "light": ("#ffffff", "#1f1f1f", "#cd3131"),
    "powershell": ("#012456", "#eeedf0", "#ff5555"),
    "ubuntu": ("#300a24", "#ffffff", "#ffffff"),
    "solarized": ("#fdf6e3", "#657b83", "#dc322f"),
}


def has_font():
    with contextlib.suppress(OSError):
        return ImageFont.truetype(MONOSPACE)


def rows(text, columns, *, between_words=False):
    """Each row on the screen, with the line that it is part of."""
    for line in text.expandtabs().splitlines():
        cut = [line[start : start + columns] for start in range(0, len(line), columns)]
        yield from ((row, line) for row in (textwrap.wrap(line, columns) if between_words else cut) or [""])


def terminal(text, *, columns=80, theme="dark", font=MONOSPACE, size=15, between_words=False):
    face = ImageFont.truetype(font, size, layout_engine=ImageFont.Layout.BASIC)
    background, plain, red = THEMES[theme]
    shown = list(rows(text, columns, between_words=between_words))
    width, height = face.getlength("m"), round(size * 1.25)
    image = Image.new("RGB", (round(width * columns) + 24, height * len(shown) + 12), background)
    for number, (row, line) in enumerate(shown):
        ImageDraw.Draw(image).text((6, 6 + number * height), row, red if "error" in line.lower() else plain, face)
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
