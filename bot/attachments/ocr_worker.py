"""The process that `ocr.py` starts: an image on standard input, and its text on standard output."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageOps

from bot.attachments.errors import Unreadable
from bot.attachments.ocr import REFUSED

MAX_PIXELS = 36_000_000  # An 8K screen has 33 million.
MAX_SIDE = 20_000


def main() -> None:
    _give_way()
    try:
        image = _open(sys.stdin.buffer.read())
    except Unreadable as reason:
        print(reason, end="")
        sys.exit(REFUSED)
    from bot.attachments.screenshot import read_screenshot  # Half a second, which a refusal does not wait for.

    sys.stdout.buffer.write(read_screenshot(image).encode())


def _give_way() -> None:
    """Leave the processor to the server, and be the one that Linux kills when memory runs out."""
    if sys.platform != "win32":
        os.nice(5)
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def _open(data: bytes) -> Image.Image:
    Image.MAX_IMAGE_PIXELS = None  # Ours is lower.
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP", "BMP"])
        if image.width * image.height > MAX_PIXELS or max(image.size) > MAX_SIDE:
            raise Unreadable(f"the image has more than {MAX_PIXELS:,} pixels, or {MAX_SIDE:,} on a side")
        ImageOps.exif_transpose(image, in_place=True)
        if not image.has_transparency_data:
            return image.convert("RGB")
        image = image.convert("RGBA")
    except (Unreadable, MemoryError):
        raise
    except Exception as error:  # Pillow's decoders raise many kinds.
        raise Unreadable("the image is damaged") from error
    flat = Image.new("RGB", image.size, "gray")  # Light text and dark text both show on it.
    flat.paste(image, mask=image)
    return flat


if __name__ == "__main__":
    main()
