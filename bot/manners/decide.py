"""Decides what should be on an issue, given the issue as it is now."""

from dataclasses import replace
from datetime import datetime

from bot.advice.triager import Triager
from bot.advice.verdict import Verdict
from bot.manners.commands import Orders
from bot.manners.conversation import Conversation
from bot.manners.footprint import read_footprint
from bot.manners.identity import Identity
from bot.manners.labels import Labels
from bot.manners.lookups import Lookups
from bot.manners.marker import Marker
from bot.manners.plan import Outcome, Plan, SigningLabel, skip
from bot.manners.welcome import why_unwelcome

NO_DIAGNOSIS = "no diagnosis"
_DELETED = "our comment was deleted"
_WITHDRAWN = "<sub>Withdrawn: this automated comment no longer applies to the report.</sub>"
_WRONG = "<sub>Withdrawn: a maintainer marked this automated diagnosis as wrong.</sub>"


class Manners:
    def __init__(self, conversation: Conversation, triager: Triager, me: Identity, lookups: Lookups) -> None:
        thread = conversation.thread
        self._conversation = conversation
        self._issue = thread.issue
        self._triager = triager
        self._me = me
        self._lookups = lookups
        self._mode = triager.config.mode
        self._labels = Labels(triager, thread.issue.labels, lookups)
        self._ours = read_footprint(thread, me, self._labels)
        self._orders = Orders(thread.comments, triager.rules, me, lookups)
        # Labels follow the comment, so such a label says that we commented, or else that the mode was `label`.
        self._has_labelled = bool(self._ours.ever_applied - self._labels.silent)

    def decide(self, now: datetime | None, *, commented_before: bool) -> Plan:
        """Without `now`, age is no matter. `commented_before` is our own record, which may have been lost."""
        if self._mode == "off":
            return skip("the config's mode is off")
        if self._issue.pull_request is not None:
            return skip("it is a pull request")
        orders, ours = self._orders, self._ours
        is_wrong = orders.wrong or (ours.marker.state == "wrong" and not (orders.as_class and orders.new_as))
        if self._issue.locked:
            plan, refused = skip("the issue is locked"), {"wrong", "recheck", "as"}
        elif is_wrong:
            plan, refused = self._retract(), {"recheck", "as"}
        else:
            plan = self._out_of_bounds() or self._answer(now, commented_before)
            is_refusal = plan.outcome is Outcome.SKIPPED and plan.reason != NO_DIAGNOSIS
            refused = {"recheck", "as"} if is_refusal else set()

        if self._mode != "shadow":
            doubles = () if self._issue.locked else ours.doubles
            return replace(self._signed(plan), reactions=orders.reactions(refused=refused), delete_comments=doubles)
        if plan.outcome in (Outcome.SKIPPED, Outcome.SHADOW):
            return plan
        return Plan(Outcome.SHADOW, f"would be {plan.outcome}: {plan.reason}", plan.class_id, plan.corrected)

    def _out_of_bounds(self) -> Plan | None:
        if self._issue.state != "open":
            return skip("the issue is closed")
        for label in self._issue.labels:
            if self._triager.config.skips(label.name):
                return skip(f"it has the skip label {label.name}")
        return None

    def _retract(self) -> Plan:
        wrong = self._diagnosed_class()
        marker = self._ours.marker.model_copy(update={"state": "wrong", "corrected": wrong})
        plan = Plan(Outcome.WITHDRAWN, "a maintainer said that it was wrong", wrong, wrong)
        return self._changes(plan, marker.above(_WRONG) if self._ours.comment else None, labels=())

    def _answer(self, now: datetime | None, commented_before: bool) -> Plan:
        ours, orders = self._ours, self._orders
        forced = orders.as_class or (ours.marker.class_id if ours.marker.forced else None)
        if forced and forced not in self._triager.rules:
            return skip("the rule that a maintainer chose is gone", forced)
        may_be_deleted = self._mode != "label" and not ours.comment and not orders.new_as
        is_deleted = may_be_deleted and (ours.has_trace or commented_before)
        if not forced and self._conversation.basis and (plan := self._without_downloads(now, is_deleted=is_deleted)):
            return plan
        verdict = self._conversation.verdict(forced)
        if not forced and verdict.class_id != ours.marker.class_id and self._conversation.lacks_file_of(ours.marker):
            return skip("an attachment could not be read again", ours.marker.class_id, is_final=False)
        if verdict.timeouts and not verdict.class_id:
            return skip(f"rules ran out of time: {', '.join(verdict.timeouts)}", is_final=False)

        if is_deleted:
            return skip(_DELETED, verdict.class_id)
        is_muted = may_be_deleted and self._has_labelled and not orders.new_recheck
        plan = self._show(verdict, labels_only=is_muted or self._mode == "label")

        is_first_word = not ours.comment and (plan.body or (plan.add_labels and not ours.ever_applied))
        if is_first_word and (
            reason := why_unwelcome(self._conversation, verdict, orders.invitation, self._lookups, now)
        ):
            return skip(reason, verdict.class_id)
        if plan.outcome is not Outcome.UNCHANGED or ours.comment:
            return plan
        if not verdict.class_id:
            return (
                Plan(Outcome.SHADOW, "the rule is in shadow", verdict.shadow) if verdict.shadow else skip(plan.reason)
            )
        if is_muted and verdict.comment:
            return skip("our comment was deleted, or the issue was labelled without one", verdict.class_id)
        if not self._labels.of_class(verdict.class_id) & ours.present:
            return skip("the class has no label that may be applied", verdict.class_id)
        return plan

    def _without_downloads(self, now: datetime | None, *, is_deleted: bool) -> Plan | None:
        """The plan, if it is the same whatever the attachments hold."""
        ours = self._ours
        if is_deleted:
            return skip(_DELETED)
        if not ours.comment and not ours.ever_applied:
            reason = why_unwelcome(self._conversation, None, self._orders.invitation, self._lookups, now)
            return skip(reason) if reason else None
        is_finished = (ours.has_trace or self._has_labelled) and not self._orders.new_recheck
        if is_finished and self._conversation.would_read_again(ours.marker):
            return Plan(Outcome.UNCHANGED, "the attachments are the same", ours.marker.class_id)
        return None

    def _show(self, verdict: Verdict, *, labels_only: bool) -> Plan:
        """The plan that brings the issue in line with the verdict."""
        ours = self._ours
        forced = verdict.source == "maintainer"
        corrected = self._diagnosed_class() if forced else None
        if corrected == verdict.class_id:
            corrected = None
        basis = self._conversation.basis if verdict.class_id and verdict.comment and not forced else None
        marker = Marker(class_id=verdict.class_id, forced=forced, corrected=corrected, basis=basis)
        body, outcome = None, Outcome.LABELLED if verdict.class_id else Outcome.WITHDRAWN
        if verdict.comment and not labels_only:
            body, outcome = marker.above(verdict.comment), Outcome.EDITED if ours.comment else Outcome.COMMENTED
        elif ours.comment and (not labels_only or ours.marker.state == "wrong"):
            last_class = verdict.class_id if forced else ours.marker.class_id
            body = marker.model_copy(update={"state": "withdrawn", "class_id": last_class}).above(_WITHDRAWN)
        plan = self._changes(Plan(outcome, _grounds(verdict), verdict.class_id, corrected), body, verdict.labels)

        # A comment that brings no label of its own needs another trace, to outlast its deletion.
        brings_one = any(name.casefold() not in self._labels.silent for name in plan.add_labels)
        is_traced = ours.has_trace or self._has_labelled or (brings_one and not self._me.shared)
        return replace(plan, leave_trace=bool(body) and not is_traced)

    def _changes(self, plan: Plan, body: str | None, labels: tuple[str, ...]) -> Plan:
        """Add to the plan the difference between what is there and what should be."""
        ours = self._ours
        wanted = {name.casefold(): name for name in labels}
        missing = (name for key, name in wanted.items() if key not in ours.present | ours.taken_off)
        found = {name: self._labels.in_repository(name) for name in missing}
        create = tuple(name for name, label in found.items() if not label)
        usable = (label.name for label in found.values() if label and not label.archived_at)
        add = create + tuple(name for name in usable if name.casefold() not in ours.taken_off)
        remove = tuple(name for key, name in ours.held.items() if key not in wanted)
        if body and Marker.read(body) != ours.marker:
            plan = replace(plan, body=body, comment_id=ours.comment.id if ours.comment else None)
        elif not add and not remove:
            plan = replace(plan, outcome=Outcome.UNCHANGED)
        elif plan.outcome is Outcome.EDITED:
            plan = replace(plan, outcome=Outcome.LABELLED)
        return replace(plan, create_labels=create, add_labels=add, remove_labels=remove)

    def _signed(self, plan: Plan) -> Plan:
        """Under a shared name, a signature tells our labels from other workflows', and serves as the trace."""
        if not self._me.shared:
            return plan
        changed = SigningLabel.LABELLED if plan.add_labels or plan.remove_labels else None
        signature = SigningLabel.COMMENTED if plan.leave_trace else self._ours.open_signature or changed
        create = (signature,) if signature and not self._lookups.label(signature) else ()
        return replace(plan, signature=signature, create_labels=plan.create_labels + create, leave_trace=False)

    def _diagnosed_class(self) -> str | None:
        """The class that a maintainer's correction is about."""
        if self._ours.comment:
            return self._ours.marker.corrected or self._ours.marker.class_id
        if self._ours.ever_applied or self._mode == "shadow":
            return self._conversation.verdict().class_id
        return None


def _grounds(verdict: Verdict) -> str:
    if verdict.class_id:
        return f"decided by the {verdict.source}"
    return "the report lacks its environment" if verdict.comment else NO_DIAGNOSIS
