"""Reading images takes the `ocr` extra, and drawing them takes a font."""

import pytest

from bot.attachments.ocr import has_ocr
from tests.attachments.terminal import has_font
from tests.conftest import require


@pytest.fixture
def ocr():
    require(has_ocr(), "the ocr extra")
    require(has_font(), "the font DejaVu Sans Mono")
