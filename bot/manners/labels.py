"""The bot's labels as one repository has them: mapped by its config, and renamed or archived by its people."""

from collections.abc import Iterable

from bot.advice.triager import Triager
from bot.github.models import Label
from bot.manners.lookups import Lookups
from bot.rulebook.catalogue import shipped_rules, with_cause


class Labels:
    """A label's *key* is the casefolded name by which a verdict gives it."""

    def __init__(self, triager: Triager, on_issue: list[Label], lookups: Lookups) -> None:
        self._triager = triager
        self._lookups = lookups
        rules = [*triager.rules.values(), *shipped_rules().values()]  # As shipped, they may have given others.
        causes = [(rule, cause) for rule in rules for cause in rule.causes if cause.labels or cause.mode == "label"]
        rules += [with_cause(rule, cause) for rule, cause in causes]
        self.silent = self._keys(name for rule in rules if rule.mode == "label" for name in rule.labels)
        self.known = self._keys(name for rule in rules for name in rule.labels)
        # A renamed label keeps the description that we created it with.
        unmapped = {name for rule in rules for name in rule.labels} - triager.config.labels.keys()
        described = {triager.label_style(name).description: name.casefold() for name in unmapped}
        described.pop(triager.label_style("").description, None)  # That of every label with none of its own.
        self._by_description = described
        self._renamed = {label.name.casefold(): key for label in on_issue if (key := self._once(label))}

    def key(self, name: str) -> str:
        return self._renamed.get(name.casefold(), name.casefold())

    def of_class(self, class_id: str | None) -> set[str]:
        rule = self._triager.rules.get(class_id or "")
        return self._keys(name for part in ((rule, *rule.causes) if rule else ()) for name in part.labels)

    def in_repository(self, name: str) -> Label | None:
        """The label, under whatever name it has now."""
        label = self._lookups.label(name)
        if label or name.casefold() not in self._by_description.values():
            return label
        return next((label for label in self._lookups.labels() if self._once(label) == name.casefold()), None)

    def _once(self, label: Label) -> str | None:
        """The key of the label that this was before it was renamed."""
        return None if label.name.casefold() in self.known else self._by_description.get(label.description)

    def _keys(self, names: Iterable[str]) -> set[str]:
        return {mapped.casefold() for name in names if (mapped := self._triager.config.label_for(name))}
