"""Train the classifier, and set its threshold by cross-validation."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold
from threadpoolctl import threadpool_limits

from bot.classifier.features import is_worth_classifying, story, terms
from bot.classifier.guess import veto
from bot.classifier.model import NO_CLASS, Classifier
from bot.diagnosis.diagnoser import Diagnoser
from bot.errors import TriageError
from bot.facts.case import Case
from bot.paths import MODELS
from bot.report.issue import Issue
from bot.report.report import Report

FOLDS = 5
TARGET_PRECISION = 0.95
# Real trackers hold far more look-alikes than the examples do, so cross-validation alone is too bold.
_COMMON_FLOOR, _OWN_FLOOR = 0.75, 0.5
# These bound the memory. The optimiser holds about 25 copies of the terms times the classes.
MAX_TERMS = 20_000
MAX_PER_CLASS, MAX_SILENT = 300, 5000  # Of a repository's own issues.
_KEPT_CHARS = 10_000  # Of a body: more than the classifier reads.


class Example(NamedTuple):
    issue: Issue
    label: str


class Score(NamedTuple):
    right: int
    wrong: int
    to_find: int


class _Prediction(NamedTuple):
    name: str
    confidence: float


def shipped_examples() -> Iterator[Example]:
    files = sorted((MODELS / "examples").glob("*.yml"))
    written = {path.stem: yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in files}
    retold = yaml.load((MODELS / "retold.yml").read_bytes(), yaml.CBaseLoader)
    for label, texts in [*written.items(), *retold.items()]:
        for text in texts:
            title, _, body = text.partition("\n")
            yield Example(Issue(title, body), label)


def from_history(labelled: Iterable[tuple[Issue, str | None]], diagnoser: Diagnoser) -> list[Example]:
    """What a repository's issues can teach: of each class, a random sample of bounded size."""
    samples: defaultdict[str, list[Example]] = defaultdict(list)
    counts, chance = Counter[str](), random.Random(0)
    for issue, label in _lessons(labelled, diagnoser):
        example, sample = Example(Issue(issue.title, issue.body[:_KEPT_CHARS], issue.repo), label), samples[label]
        counts[label] += 1
        if len(sample) < (MAX_SILENT if label == NO_CLASS else MAX_PER_CLASS):
            sample.append(example)
        elif (place := chance.randrange(counts[label])) < len(sample):
            sample[place] = example
    return [example for sample in samples.values() for example in sample]


def _lessons(labelled: Iterable[tuple[Issue, str | None]], diagnoser: Diagnoser) -> Iterator[Example]:
    """An issue without a label takes the rules' answer."""
    for issue, label in labelled:
        case = Case(issue)
        if label and label != NO_CLASS and label not in diagnoser.rules:
            raise TriageError(f"issue {issue.number}: no rule is called {label!r}; pass the --config that has it")
        if not label and (diagnosis := diagnoser.examine(case).diagnosis):
            # Not a class that is too doubtful to comment on.
            if diagnosis.rule.mode == "comment":
                yield Example(issue, diagnosis.rule.id)
        elif label not in (None, NO_CLASS) or is_worth_classifying(case):  # It never sees what the gate stops.
            yield Example(issue, label or NO_CLASS)


def train(examples: list[Example], diagnoser: Diagnoser) -> tuple[Classifier, dict[str, Score]]:
    """The classifier, and how it and the rules do on examples that it was not trained on."""
    stories = [story(Report(example.issue)) for example in examples]
    features = [np.fromiter(terms(text), np.uint32) for text in stories]
    labels = [example.label for example in examples]
    found = (diagnoser.examine(Case(example.issue)).diagnosis for example in examples)
    by_rules = [diagnosis and diagnosis.rule.id for diagnosis in found]
    guesses: dict[int, _Prediction] = {}
    for seen, unseen in KFold(FOLDS, shuffle=True, random_state=0).split(examples):
        classifier = _fit([features[i] for i in seen], [labels[i] for i in seen])
        for index in unseen:
            guess = _Prediction(*classifier.predict(stories[index]))
            case, rule = Case(examples[index].issue), diagnoser.rules.get(guess.name)
            if rule and is_worth_classifying(case) and not veto(case, rule):
                guesses[index] = guess
    # In use it sees only what no rule decides, so those examples set the threshold.
    thresholds = _thresholds([(g, g.name == labels[i]) for i, g in guesses.items() if not by_rules[i]], labels)
    sure = {i: guess.name for i, guess in guesses.items() if guess.confidence >= thresholds[guess.name]}
    alone = [sure.get(index) for index in range(len(examples))]
    answers = {
        "rules alone": by_rules,
        "classifier alone": alone,
        "both": [rule or guess for rule, guess in zip(by_rules, alone, strict=True)],
    }
    figures = {name: _score(given, labels) for name, given in answers.items()}
    return replace(_fit(features, labels), thresholds=thresholds), figures


def _score(answers: list[str | None], labels: list[str]) -> Score:
    outcomes = Counter(answer == label for answer, label in zip(answers, labels, strict=True) if answer)
    return Score(outcomes[True], outcomes[False], sum(label != NO_CLASS for label in labels))


def _fit(features: list[NDArray[np.uint32]], labels: list[str]) -> Classifier:
    hashes, columns, counts = np.unique(np.concatenate(features), return_inverse=True, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:MAX_TERMS]
    # A term that only one report has teaches nothing, and could be a private word.
    kept = np.sort(commonest[counts[commonest] > 1])
    row_starts = np.cumsum([0, *map(len, features)])
    matrix, tfidf = csr_array((np.ones(len(columns)), columns, row_starts))[:, kept], TfidfTransformer()
    with threadpool_limits(1):  # On matrices this small, threads only wait for each other.
        # Heavy samples stand in for light regularisation, whose parameter scikit-learn 1.10 renames.
        model = LogisticRegression(tol=5e-4, max_iter=200)
        model.fit(tfidf.fit_transform(matrix), labels, sample_weight=np.full(len(labels), 100))
    return Classifier(
        model.classes_.tolist(),
        hashes[kept],
        tfidf.idf_.astype(np.float32),
        model.coef_.T.astype(np.float32),
        model.intercept_.astype(np.float32),
        thresholds={},
    )


def _thresholds(guesses: list[tuple[_Prediction, bool]], classes: Iterable[str]) -> dict[str, float]:
    """One cautious threshold for all, and a lower one for a class with enough guesses to earn it."""
    common = max(_lowest_precise(guesses), _COMMON_FLOOR)
    own = {name: _lowest_precise([pair for pair in guesses if pair[0].name == name]) for name in set(classes)}
    return {name: min(common, max(threshold, _OWN_FLOOR)) for name, threshold in own.items()}


def _lowest_precise(guesses: list[tuple[_Prediction, bool]]) -> float:
    """The lowest confidence above which the target precision holds, even if the next guess is wrong."""
    threshold, right = 1.0, 0
    for count, (guess, is_right) in enumerate(sorted(guesses, key=lambda pair: -pair[0].confidence), 1):
        right += is_right
        if is_right and right / (count + 1) >= TARGET_PRECISION:
            threshold = guess.confidence
    return threshold
