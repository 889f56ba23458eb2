"""Screenshots that the tests draw, read by the real OCR in its own process."""

import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from bot.attachments import ocr as ocr_module
from bot.attachments.errors import NotRead, Unreadable
from bot.attachments.reader import read_attachment
from tests.attachments.terminal import MONOSPACE, saved, terminal

pytestmark = pytest.mark.usefixtures("ocr")

ERROR = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
TRACEBACK = f"""\
Traceback (most recent call last):
  File "train.py", line 27, in main
    model.to(device)
{ERROR}. Kernel errors might be asynchronously reported at some other call."""


def read(image, kind="PNG", **options):
    (attachment,) = read_attachment("error.log", saved(image, kind, **options))
    assert attachment.kind == "image"
    return attachment.text


@pytest.mark.parametrize(
    ("look", "kind"),
    [
        (dict(theme="dark", columns=50, size=12), "PNG"),  # Wrapped within a word,
        (dict(theme="light", columns=44, size=40), "JPEG"),  # before a space,
        (dict(theme="powershell", columns=45), "WEBP"),  # after one,
        (dict(theme="solarized", columns=50, between_words=True), "GIF"),  # and as a browser wraps.
    ],
)
def test_a_terminal_reads_as_the_lines_that_were_printed(look, kind):
    assert read(terminal(TRACEBACK, **look), kind) == TRACEBACK


def test_a_full_row_is_not_joined_to_a_new_message():
    text = f"{'Loading the weights of the model from the local cache':.<60}\n{ERROR}"
    assert read(terminal(text, columns=60)).splitlines()[-1] == ERROR


def test_the_columns_of_a_table_stay_on_their_rows():
    table = "Package              Version\ntorch                2.5.1\ntorchvision          0.19.2"
    assert [*map(str.split, read(terminal(table)).splitlines())] == [*map(str.split, table.splitlines())]


def test_an_editors_list_of_files_stays_out_of_the_terminal_beside_it():
    editor = Image.new("RGB", (800, 260), "#252526")
    editor.paste(terminal(TRACEBACK + "\n" * 12, columns=60), (220, 0))
    files = "dataset.py\nmodel.py\ntrain.py\nutils.py"
    ImageDraw.Draw(editor).text((20, 10), files, "#cccccc", ImageFont.truetype(MONOSPACE, 13), spacing=9)
    assert read(editor) == f"{files}\n\n{TRACEBACK}"


def test_one_line_cropped_tight_on_a_transparent_ground_and_saved_on_its_side():
    ink = ImageOps.invert(terminal(ERROR, columns=len(ERROR), theme="light").convert("L"))
    line = Image.new("RGBA", ink.size)
    line.putalpha(ink)
    exif = Image.Exif()
    exif[0x0112] = 6  # To be turned clockwise.
    assert read(line.crop(ink.getbbox()).rotate(90, expand=True), exif=exif) == ERROR


def test_a_picture_without_text_gives_none():
    assert read(Image.linear_gradient("L")) == ""


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: saved(Image.new("1", (7000, 7000))), "more than 36,000,000 pixels"),
        (lambda: saved(Image.new("1", (1, 30_000))), "20,000 on a side"),
        (lambda: saved(terminal(ERROR))[:500], "damaged"),
    ],
)
def test_a_huge_or_broken_image_is_refused_with_the_reason(make, reason):
    with pytest.raises(Unreadable, match=reason):
        read_attachment("image.png", make())


def test_ocr_is_stopped_at_its_time_limit(monkeypatch):
    monkeypatch.setattr(ocr_module, "TIME_LIMIT", 0.001)
    with pytest.raises(NotRead, match="took more than"):
        read(terminal(ERROR))
