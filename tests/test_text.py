"""Bytes become the text that was saved."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.text import decode

LOG = '  File "main.py", line 1\nOSError: [WinError 126] {} Error loading "c10.dll"\n'


@pytest.mark.parametrize(
    ("encoding", "message"),
    [
        ("gbk", "找不到指定的模块。"),
        ("cp1252", "Le module spécifié est introuvable."),
        ("utf-16-le", "é"),
        *((name, "\x1b[31m━━━━ 苹果 é") for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
    ],
)
def test_a_log_reads_as_it_was_saved(encoding, message):
    assert decode(LOG.format(message).encode(encoding)) == LOG.format(message)


@given(st.binary(max_size=20))
def test_stray_bytes_do_not_cost_the_rest(stray):
    assert "Error loading" in decode(LOG.encode() + stray)


def test_nothing_is_no_text():
    assert decode(b"") == ""
