"""Finds the text in a screenshot and reads it with RapidOCR, row by row.

Left to itself, RapidOCR cuts a row into pieces, reads each with a strip of its neighbours, and loses or doubles the
characters at the cuts. Text on a screen is level, so the pieces are joined and trimmed before they are read.
"""

import math
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import rapidocr
from PIL import Image, ImageOps

from bot.attachments.layout import Box, Phrase, as_text, join_neighbours

MAX_PIECES = 500
_SEARCHED_PIXELS = (2_100_000, 8_400_000)  # The detector's time grows with these.
_MIN_FOUND_HEIGHT = 15  # Below this it misses rows.
_BAND_PIXELS, _OVERLAP = 1_100_000, 40
_SMALL_SIDE = 900  # An image that is smaller on both sides is enlarged, up to twice.
_BORDER = 16  # Text that touches the edge is not found.
_ROW_HEIGHT = 48  # What the recogniser takes.
_MAX_ROW_WIDTH = 8000
_SQUEEZE = 0.7
_MIN_LETTER_WIDTH = 11.5  # The recogniser looks at every eighth column, and needs a gap between doubled letters.
_SURE = 0.95
_MIN_CONFIDENCE = 0.6
_THREADS = 2
_WITHOUT_MACRONS = str.maketrans("āēīōū", "aeiou")  # They are the underscores of the row above.
_UNDERLINE = re.compile(r"[A^~∧Λ ]{4,}")  # Python's ^^^^ under a line of code, as it is read.


def read_screenshot(image: Image.Image) -> str:
    engine = _engine()
    boxes = sorted(_find_text(engine, image), key=lambda box: box.top)[-MAX_PIECES:]  # An error comes last.
    texts = []
    for left, right in pairwise([0, *_pane_edges(image), image.width]):
        inside = [box for box in boxes if left <= (box.left + box.right) / 2 < right]
        strips = dict(strip for box in join_neighbours(inside) for strip in _strips(image, box, (left, right)))
        with ThreadPoolExecutor(_THREADS) as pool:
            phrases = map(Phrase, strips, pool.map(partial(_read, engine), strips.values()))
        texts.append(as_text([phrase for phrase in phrases if phrase.text], right))
    return "\n\n".join(filter(None, texts))


def _engine() -> Any:
    # Given the paths, RapidOCR never tries to download a model.
    models = Path(rapidocr.__file__).parent / "models"
    return rapidocr.RapidOCR(
        params={
            "Det.model_path": str(max(models.glob("*_det_*.onnx"))),
            "Rec.model_path": str(max(models.glob("*_rec_*.onnx"))),
            "Det.limit_side_len": 32,
            "Global.use_cls": False,
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Global.log_level": "error",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,  # Its own threads spin while they wait; ours do not.
        }
    )


def _find_text(engine: Any, image: Image.Image) -> list[Box]:
    """A large image mostly has large text, so it is first searched at a smaller scale."""
    enlarged = min(2, max(1, _SMALL_SIDE / max(image.size)))
    quick, thorough = (min(enlarged, math.sqrt(most / (image.width * image.height))) for most in _SEARCHED_PIXELS)
    boxes = _search(engine, image, quick)
    if thorough > quick and (not boxes or median(box.height for box in boxes) * quick < _MIN_FOUND_HEIGHT):
        return _search(engine, image, thorough)
    return boxes


def _search(engine: Any, image: Image.Image, scale: float) -> list[Box]:
    """In bands, since the detector takes 300 bytes for a pixel."""
    scaled = image.resize((math.ceil(image.width * scale), math.ceil(image.height * scale)), Image.Resampling.BICUBIC)
    step = math.ceil(scaled.height / math.ceil(scaled.width * scaled.height / _BAND_PIXELS))
    boxes = []
    for start in range(0, scaled.height, step):
        top = max(0, start - _OVERLAP)
        band = scaled.crop((0, top, scaled.width, min(scaled.height, start + step + _OVERLAP)))
        for corners in _detect(engine, band) + np.array([0, top]):
            if start <= corners[:, 1].mean() < start + step:
                points = np.clip(corners / scale, 0, image.size).round().astype(int)
                boxes.append(Box(*points.min(axis=0).tolist(), *points.max(axis=0).tolist()))
    return [box for box in boxes if min(box.width, box.height) > 3]


def _detect(engine: Any, band: Image.Image) -> np.ndarray:
    """The four corners of each piece of text."""
    # The detector would stretch each side to a multiple of 32.
    border = (_BORDER, _BORDER, _BORDER + -band.width % 32, _BORDER + -band.height % 32)
    found = engine(ImageOps.expand(band, border, _background(np.asarray(band))), use_det=True, use_rec=False)
    return np.empty((0, 4, 2)) if found.boxes is None else found.boxes - _BORDER


def _pane_edges(image: Image.Image) -> list[int]:
    """Where a line or a change of colour runs down nearly the whole image, as beside an editor's list of files."""
    gray = np.asarray(image.convert("L"))
    steps = np.maximum(gray[:, 1:], gray[:, :-1]) - np.minimum(gray[:, 1:], gray[:, :-1]) > 4
    is_tall = image.height > 200  # In a strip, a letter's stem would pass for an edge.
    return (np.flatnonzero(steps.mean(axis=0) > 0.88) + 1).tolist() if is_tall else []


def _strips(image: Image.Image, box: Box, pane: tuple[int, int]) -> Iterator[tuple[Box, Image.Image]]:
    """The ink in a box, dark on white whatever the theme, cut at wide gaps: the recogniser would drop those."""
    reach = box.height * 3 // 2  # The detector leaves out the dashes, dots and quotes at either end.
    left, right = min(box.left, max(box.left - reach, pane[0])), max(box.right, min(box.right + reach, pane[1]))
    pixels = np.asarray(image.crop((left, box.top, right, box.bottom)))
    ink = np.abs(pixels.astype(np.int16) - _background(pixels)).max(axis=2)
    inked = ink > ink.max() / 5
    inked &= ~inked.all(axis=0) & (inked.mean(axis=1, keepdims=True) < 0.9)  # Not frames, bars and rules.
    on_this_row = inked[box.height // 5 : -box.height // 5].any(axis=0)
    columns = np.flatnonzero(inked.any(axis=0))
    for run in np.split(columns, np.flatnonzero(np.diff(columns) > 1.2 * box.height) + 1):
        if (own := run[on_this_row[run]]).size:
            strip = ink[:, max(run[0] - box.height // 4, 0) : run[-1] + box.height // 4 + 1]
            shown = Image.fromarray((255 - strip * (255 / strip.max())).astype(np.uint8))
            yield box._replace(left=left + int(own[0]), right=left + int(own[-1]) + 1), shown


def _read(engine: Any, strip: Image.Image) -> str:
    """A terminal's wide letters read as well when they are squeezed, and in less time. Narrow ones do not."""
    width = min(math.ceil(strip.width * _ROW_HEIGHT / strip.height), _MAX_ROW_WIDTH)
    squeezed = math.ceil(width * _SQUEEZE)
    confidence, text = _recognise(engine, strip, squeezed)
    if confidence < _SURE or squeezed < len(text) * _MIN_LETTER_WIDTH:
        confidence, text = _recognise(engine, strip, width)
    if _UNDERLINE.fullmatch(text):
        return "^" * len(text)
    return text.translate(_WITHOUT_MACRONS) if confidence >= _MIN_CONFIDENCE else ""


def _recognise(engine: Any, strip: Image.Image, width: int) -> tuple[float, str]:
    row = strip.resize((width, _ROW_HEIGHT), Image.Resampling.BICUBIC).convert("RGB")
    read = engine(row, use_det=False, use_rec=True)
    return (read.scores[0], read.txts[0].strip()) if read.txts else (0, "")


def _background(pixels: np.ndarray) -> tuple[int, ...]:
    return tuple(int(value) for value in np.median(pixels[::2, ::2], axis=(0, 1)))
