"""Properties of the dump reader, wherever its chunks happen to end."""

import csv
import io
import json
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from bot.replay import json_dump
from bot.replay.csv_dump import read_csv
from bot.replay.records import DumpedIssue, Fault
from bot.report.issue import Issue

PUNCTUATION = ['{"', '"', "\\", "\n", "\r", "{", "}", "[", "]", ",", ":", ";", "\0", "\ud83d", "😀"]
KEYS = ["title", "body", "number", "url", "repo", "issue", "items", "expected", "also_ok", "type", "payload"]

texts = st.lists(st.sampled_from(PUNCTUATION) | st.text(max_size=5), max_size=8).map("".join)
issue_lists = st.lists(
    st.builds(lambda *given: Issue(*given), texts, texts, st.just("a/b"), st.integers(1, 10**9)), max_size=6
)
chunk_sizes = st.integers(1, 80)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=5),
)


def read_json(text, chunk_size):
    with patch.object(json_dump, "_CHUNK_CHARS", chunk_size):
        return list(json_dump.JsonDump(io.StringIO(text, newline="")))


@given(issue_lists, chunk_sizes, st.sampled_from([None, 0, 2]), st.booleans())
def test_an_array_round_trips(issues, chunk_size, indent, escaped):
    text = json.dumps([issue._asdict() for issue in issues], indent=indent, ensure_ascii=escaped)
    assert [entry.issue for entry in read_json(text, chunk_size)] == issues


@given(issue_lists.filter(bool), chunk_sizes, st.data())
def test_a_line_cut_anywhere_is_one_fault_and_spares_the_others(issues, chunk_size, data):
    lines = [json.dumps(issue._asdict()) for issue in issues]
    cut = data.draw(st.integers(0, len(lines) - 1))
    lines[cut] = lines[cut][: data.draw(st.integers(1, len(lines[cut]) - 1))]
    items = read_json("\n".join(lines), chunk_size)
    assert [item.issue for item in items if isinstance(item, DumpedIssue)] == issues[:cut] + issues[cut + 1 :]
    assert [item.position for item in items if isinstance(item, Fault)] == [str(cut + 1)]


@given(st.lists(texts | json_values.map(json.dumps), max_size=5).map("".join), chunk_sizes)
def test_any_text_reads_the_same_in_any_chunks(text, chunk_size):
    items = read_json(text, chunk_size)
    assert items == read_json(text, len(text) + 1)
    assert all(isinstance(item.issue.title + item.issue.body, str) for item in items if isinstance(item, DumpedIssue))


@given(issue_lists, st.sampled_from(",;\t"))
def test_a_table_round_trips(issues, delimiter):
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=delimiter).writerows([Issue._fields, *issues])
    text.seek(0)
    assert [entry.issue for entry in read_csv(text)] == [issue for issue in issues if issue.title or issue.body]
