"""Logs as people attach them: in any encoding, packed, or broken."""

import contextlib
import gzip
import io
import random
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.attachments.errors import Unreadable
from bot.attachments.reader import read_attachment

LOG = "Loading C:\\Users\\Zoë\\model\r\n\x1b[31mOMP: Error #15: Initializing libiomp5md.dll\x1b[0m\r\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return packed.getvalue()


def tarred(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


PACKINGS = {
    "plain": lambda data: data,
    "gzip": lambda data: gzip.compress(data, mtime=0),
    "zip": lambda data: zipped({"run.log": data}),
    "tar": lambda data: tarred({"./logs/stderr": data}),
    "tgz": lambda data: gzip.compress(tarred({"slurm-12.out": data}), mtime=0),
    "rotated in a zip": lambda data: zipped({"run.log.1.gz": gzip.compress(data, mtime=0)}),
}


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_log_reads_the_same_however_it_was_saved(packing, encoding):
    (log,) = read_attachment("screenshot.png", PACKINGS[packing](LOG.encode(encoding)))
    assert (log.kind, log.text) == ("log", LOG)


def test_only_the_logs_of_an_archive_are_read():
    others = ["app/train.py", "README.txt", "requirements.txt", "__MACOSX/._a.log", "catalog"]
    files = dict.fromkeys([*others, "a.log", "out/b.txt"], LOG) | {"binary.log": random.Random(0).randbytes(999)}
    assert [log.name for log in read_attachment("x.zip", zipped(files))] == ["x.zip/a.log", "x.zip/out/b.txt"]


def test_of_many_logs_the_first_twenty_are_read():
    assert len(read_attachment("x.zip", zipped({f"{rank}.log": LOG for rank in range(64)}))) == 20


def test_a_tar_may_fill_the_limit():
    (log,) = read_attachment("x.tgz", gzip.compress(tarred({"a.log": b"step\n" * (8 << 20)}), 1))
    assert len(log.text) == 40 << 20


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: gzip.compress(b"a" * (1 << 20)) * 5000, "more than 64 MiB"),
        (lambda: zipped({f"{n}.log.gz": gzip.compress(b"a" * (1 << 20)) * 30 for n in range(3)}), "more than 64 MiB"),
        (lambda: zipped(dict.fromkeys(map(str, range(5001)), "")), "more than 5,000 files"),
        (lambda: gzip.compress(gzip.compress(gzip.compress(gzip.compress(b"a")))), "nested"),
        (lambda: gzip.compress(LOG.encode())[:-20], "damaged"),
        (lambda: zipped({"a.log": LOG})[:-20], "damaged"),
        (lambda: zipped({"a.log": LOG}, zipfile.ZIP_BZIP2), "not text"),
        (lambda: zipped({"model.py": LOG}), "not text"),
        (lambda: random.Random(0).randbytes(9999), "not text"),
        (lambda: b"%PDF-1.7\n1 0 obj", "not text"),
    ],
)
def test_a_huge_or_broken_file_is_refused_with_the_reason(make, reason):
    with pytest.raises(Unreadable, match=reason):
        read_attachment("file", make())


@given(st.sampled_from(list(PACKINGS)), st.lists(st.tuples(st.integers(0, 700), st.binary(max_size=4)), max_size=4))
def test_damage_anywhere_gives_text_or_a_refusal(packing, damages):
    data = bytearray(PACKINGS[packing](LOG.encode()))
    for position, junk in damages:
        data[position % len(data) : position % len(data) + len(junk)] = junk
    with contextlib.suppress(Unreadable):
        assert {log.kind for log in read_attachment("file", bytes(data))} == {"log"}
