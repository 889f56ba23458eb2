"""A command's pass over dumps, as its user sees it: progress, bad records, and closing notes."""

import io
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import click

from bot.replay.dumps import STDIN, DumpError, Reading, dump_files, read_issues
from bot.replay.records import DumpedIssue
from bot.terminal import counted, printable

_CLEAR_LINE = "\r\x1b[K"


@contextmanager
def open_dumps(
    paths: Sequence[Path], reading: Reading | None = None, *, prints_as_it_goes: bool = False
) -> Iterator[Iterator[DumpedIssue]]:
    """The dumps' issues. Bad records are reported as they come, and fail the command at its end."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="", write_through=False)
    files = list(dump_files(paths))
    size = 0 if STDIN in files else sum(file.stat().st_size for file in files)
    visible = bool(size) and sys.stderr.isatty() and not (prints_as_it_goes and sys.stdout.isatty())
    clear = _CLEAR_LINE if visible else ""
    reading = reading or Reading()
    reading.on_fault = lambda message: click.echo(clear + printable(message), err=True)

    def entries() -> Generator[DumpedIssue, None, None]:
        with click.progressbar(length=size, label="Reading", file=sys.stderr, hidden=not visible) as bar:
            reading.on_bytes = bar.update
            yield from read_issues(files, reading)

    with closing(entries()) as issues:
        yield issues
    sys.stdout.flush()
    for note in reading.notes():
        click.echo(note, err=True)
    if reading.faults:
        raise DumpError(f"{counted(reading.faults, 'record')} could not be read.")
