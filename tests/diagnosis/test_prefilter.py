"""The literal prefilter changes no answer."""

import pytest
import regex
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.classifier.training import shipped_examples
from bot.diagnosis.examples import example_issue
from bot.diagnosis.prefilter import Prefilter
from bot.facts.case import Case
from bot.patterns.cues import cues
from bot.patterns.pattern import Pattern, cue
from bot.patterns.syntax import squash
from bot.patterns.table import PatternTable
from bot.rulebook.catalogue import shipped_rules
from tests.reports import rule_examples

ATOMS = st.sampled_from(
    [
        *"abAB éЖ页",
        "abab",
        "a b ab",
        r"\.",
        r"\d",
        r"\b",
        r"\s",
        ".",
        "[ab]",
        "[^a]",
        "[ ]",
        "(?=a)",
        "(?<!b)",
        "$",
    ]
)
SOURCES = st.recursive(
    ATOMS,
    lambda inner: (
        st.lists(inner, min_size=2, max_size=4).map("".join)
        | st.lists(inner, min_size=2, max_size=3).map(lambda parts: f"(?:{'|'.join(parts)})")
        | st.tuples(inner, st.sampled_from(["?", "*", "+", "{2}", "{0,2}", "+?"])).map("({0[0]}){0[1]}".format)
    ),
    max_leaves=10,
)


@given(
    st.lists(SOURCES, min_size=1, max_size=3).map("|".join),
    st.lists(st.sampled_from([*"abAB \n.1éÉЖж页", "abab", "a b ab"]), max_size=12).map("".join),
    st.booleans(),
)
def test_every_match_contains_a_required_literal(source, text, wrappable):
    pattern = Pattern(source, wrappable=wrappable)
    try:
        match = pattern.compiled.search(text, timeout=1)
    except regex.error:
        assume(False)
    if match:
        assert pattern.may_match(squash(match[0]))
    # Its alternatives, sifted and run apart, find what the whole pattern finds.
    first = next((found for _, matches in PatternTable([(None, pattern)]).matches(text) for found in matches), None)
    assert (first and first.span()) == (match and match.span())


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (r"(a)b|(c)\2", "cc"),
        (r"(?P<x>a)b|(?P<y>c)(?P=y)", "cc"),
        (r"(?s)a|b.c", "b\nc"),
        (r"[|(]x|\|y", "|y"),
        (r"(?:a|b)c(?:d|e)", "bcd"),
        (r"a(?#|)b", "ab"),
    ],
)
def test_a_pattern_is_split_only_where_its_parts_stand_alone(source, text):
    assert Pattern(source).search(text)[0] == text


def test_no_shipped_pattern_is_filtered_out_where_it_matches():
    rules = shipped_rules().values()
    prefilter = Prefilter(rules)
    issues = [issue for _, issue in rule_examples()] + [example.issue for example in shipped_examples()][::5]
    issues += [example_issue(text) for rule in rules for text in rule.examples.no_match]
    for issue in issues:
        case = Case(issue)
        texts = [source.text for source in case.report.sources]
        let_through = {id(lead.sign) for leads in prefilter.leads(case.report).values() for lead in leads}
        matching = {
            id(sign)
            for rule in rules
            for sign in rule.match
            for text in texts
            if all(pattern.compiled.search(text) for pattern in [sign.pattern, *(sign.near if sign.weak else ())])
        }
        assert matching <= let_through, issue
        for pattern in map(cue, cues()):
            assert bool(case.find(pattern)) == any(map(pattern.compiled.search, texts)), pattern.source
