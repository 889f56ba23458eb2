"""The literal prefilter changes no answer."""

import regex
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.classifier.training import shipped_examples
from bot.diagnosis.case import Case, Project
from bot.diagnosis.check import example_issue
from bot.diagnosis.matching import Prefilter
from bot.report.report import Report
from bot.rulebook.catalogue import shipped_rules
from bot.rulebook.pattern import Pattern, cue, cues
from bot.rulebook.syntax import squash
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
    SOURCES,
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
        assert any(literal in squash(match[0]) for literal in pattern.literals)
        assert pattern.may_match(squash(match[0]))


def test_no_shipped_pattern_is_filtered_out_where_it_matches():
    rules = shipped_rules().values()
    prefilter = Prefilter(rules)
    issues = [issue for _, issue in rule_examples()] + [example.issue for example in shipped_examples()][::5]
    issues += [example_issue(text) for rule in rules for text in rule.examples.no_match]
    for issue in issues:
        case = Case(Report(issue), Project())
        let_through = {id(sign) for _, signs in prefilter.candidates(case) for sign in signs}
        matching = {id(s) for rule in rules for s in rule.match if s.pattern.compiled.search(case.report.text)}
        assert matching <= let_through, issue
        for pattern in map(cue, cues()):
            assert case.has(pattern) == bool(pattern.compiled.search(case.report.text)), pattern.source
