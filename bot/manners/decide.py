"""Decides what should be on an issue, given the issue as it is now. It writes nothing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta

from bot.advice.triager import Triager
from bot.advice.verdict import Verdict
from bot.github.models import Thread
from bot.manners.commands import read_orders
from bot.manners.footprint import Identity, read_footprint
from bot.manners.marker import Marker
from bot.manners.plan import Outcome, Plan, skip
from bot.manners.reading import diagnose
from bot.rulebook.catalogue import shipped_rules
from bot.rulebook.config import split_labels

FIRST_COMMENT_WITHIN = timedelta(days=7)
_WITHDRAWN = "<sub>Withdrawn: this automated comment no longer applies to the report.</sub>"
_WRONG = "<sub>Withdrawn: a maintainer marked this automated diagnosis as wrong.</sub>"


class Manners:
    def __init__(self, thread: Thread, triager: Triager, me: Identity, is_maintainer: Callable[[str], bool]) -> None:
        self._thread = thread
        self._triager = triager
        self._is_maintainer = is_maintainer
        self._mode = triager.config.mode
        self._silent_labels = _labels(triager, "label")
        self._ours = read_footprint(thread, me, self._silent_labels | _labels(triager, "comment"))
        self._orders = read_orders(thread.comments, is_maintainer, triager.rules)

    def decide(self, now: datetime, *, commented_before: bool) -> Plan:
        """`commented_before` is our own record, which may have been lost; the thread is asked too."""
        issue = self._thread.issue
        if self._mode == "off":
            return skip("the config's mode is off")
        if issue.pull_request is not None:
            return skip("it is a pull request")
        if issue.locked:
            return skip("the issue is locked")
        if self._orders.wrong or self._ours.marker.state == "wrong":
            plan = self._retract()
        elif issue.state != "open":
            return skip("the issue is closed")
        elif label := self._skip_label():
            return skip(f"it has the skip label {label}")
        else:
            plan = self._answer(now, commented_before)

        if self._mode != "shadow":
            return replace(plan, reaction=self._orders.reaction, delete_comments=self._ours.doubles)
        if plan.outcome in (Outcome.SKIPPED, Outcome.SHADOW):
            return plan
        return Plan(Outcome.SHADOW, f"would be {plan.outcome}: {plan.reason}", plan.class_id, plan.corrected)

    def _retract(self) -> Plan:
        wrong = self._diagnosed_class()
        marker = self._ours.marker.model_copy(update={"state": "wrong", "corrected": wrong})
        plan = Plan(Outcome.WITHDRAWN, "a maintainer said that it was wrong", wrong, wrong)
        return self._changes(plan, marker.above(_WRONG) if self._ours.comment else None, labels=())

    def _answer(self, now: datetime, commented_before: bool) -> Plan:
        ours = self._ours
        forced = self._orders.as_class or (ours.marker.class_id if ours.marker.forced else None)
        if forced and forced not in self._triager.rules:
            return skip("the rule that a maintainer chose is gone", forced)
        verdict = diagnose(self._thread, self._triager, forced)
        if verdict.timeouts and not verdict.class_id:
            return skip(f"rules ran out of time: {', '.join(verdict.timeouts)}")

        # Labels follow the comment, so a label of ours without the comment means that it was deleted.
        traced = ours.watching or bool(ours.ever_applied - self._silent_labels)
        comments = self._mode != "label"
        if comments and not ours.comment and (traced or commented_before):
            return skip("our comment was deleted, or the issue was labelled without one", verdict.class_id)

        corrected = self._diagnosed_class() if forced else None
        if corrected == forced:
            corrected = None
        body = self._body(verdict, corrected) if comments else None
        plan = Plan(self._outcome(verdict, body), _grounds(verdict), verdict.class_id, corrected)
        plan = self._changes(plan, body, verdict.labels)

        if not ours.comment and (body or (plan.add_labels and not ours.ever_applied)):
            reason = self._unwelcome(now)
            if reason:
                return skip(reason, verdict.class_id)
        if plan.outcome is Outcome.UNCHANGED and not verdict.class_id and not ours.comment:
            if verdict.shadow:
                return Plan(Outcome.SHADOW, "the rule is in shadow", verdict.shadow)
            return skip(plan.reason)
        # A comment that brings no label of its own needs another trace, to outlast its deletion.
        traced = traced or any(name.casefold() not in self._silent_labels for name in plan.add_labels)
        return replace(plan, watch=bool(body) and not traced)

    def _body(self, verdict: Verdict, corrected: str | None) -> str | None:
        forced = verdict.source == "maintainer"
        marker = Marker(class_id=verdict.class_id, forced=forced, corrected=corrected)
        if verdict.comment:
            return marker.above(verdict.comment)
        if not self._ours.comment:
            return None
        last_class = verdict.class_id if forced else self._ours.marker.class_id
        return marker.model_copy(update={"state": "withdrawn", "class_id": last_class}).above(_WITHDRAWN)

    def _outcome(self, verdict: Verdict, body: str | None) -> Outcome:
        if body and verdict.comment:
            return Outcome.EDITED if self._ours.comment else Outcome.COMMENTED
        return Outcome.LABELLED if verdict.class_id else Outcome.WITHDRAWN

    def _changes(self, plan: Plan, body: str | None, labels: tuple[str, ...]) -> Plan:
        """Add to the plan the difference between what is there and what should be."""
        ours = self._ours
        wanted = {name.casefold(): name for name in labels}
        add = tuple(name for key, name in wanted.items() if key not in ours.off_limits)
        remove = tuple(name for key, name in ours.held.items() if key not in wanted)
        if body and Marker.read(body) != ours.marker:
            plan = replace(plan, body=body, comment_id=ours.comment.id if ours.comment else None)
        elif not add and not remove:
            plan = replace(plan, outcome=Outcome.UNCHANGED)
        elif plan.outcome is Outcome.EDITED:
            plan = replace(plan, outcome=Outcome.LABELLED)
        return replace(plan, add_labels=add, remove_labels=remove)

    def _diagnosed_class(self) -> str | None:
        """The class that a maintainer's correction is about."""
        if self._ours.comment:
            return self._ours.marker.corrected or self._ours.marker.class_id
        if self._ours.ever_applied or self._mode == "shadow":
            return diagnose(self._thread, self._triager).class_id
        return None

    def _skip_label(self) -> str | None:
        listed = {name.casefold() for name in self._triager.config.skip_labels}
        names = (label.name for label in self._thread.issue.labels)
        return next((name for name in names if listed.issuperset(split_labels(name.casefold()) or [name])), None)

    def _unwelcome(self, now: datetime) -> str | None:
        """Why the bot should not join this thread. A command starts the clock and the thread afresh."""
        issue, comments, invitation = self._thread.issue, self._thread.comments, self._orders.invitation
        if now - (invitation or issue).created_at > FIRST_COMMENT_WITHIN:
            return f"the issue is more than {FIRST_COMMENT_WITHIN.days} days old"
        if invitation:
            comments = comments[comments.index(invitation) + 1 :]
        elif issue.user.is_bot:
            return "a bot opened the issue"
        elif self._is_maintainer(issue.user.login):
            return "a maintainer opened the issue"
        repliers = (c.user.login for c in comments if not c.user.is_bot and c.user != issue.user)
        return "a maintainer has replied" if any(map(self._is_maintainer, repliers)) else None


def _labels(triager: Triager, mode: str) -> set[str]:
    """Every label that rules of this mode give or, as shipped, may have given, by the repository's name for it."""
    rules = [*triager.rules.values(), *shipped_rules().values()]
    names = (name for rule in rules if rule.mode == mode for name in rule.labels)
    return {mapped.casefold() for name in names if (mapped := triager.config.labels.get(name, name))}


def _grounds(verdict: Verdict) -> str:
    if verdict.class_id:
        return f"decided by the {verdict.source}"
    return "the report lacks its environment" if verdict.comment else "no diagnosis"
