"""Facts about how the program was started, by the patterns of rules/common/invocation.yml."""

from functools import partial
from math import prod
from typing import NamedTuple

from bot.data import common
from bot.facts.situation import Fact, Situation, once
from bot.patterns.pattern import Pattern, cue, plain_reader
from bot.patterns.shapes import shape

_shape = partial(shape, "invocation")
_SETTINGS = common("invocation")["settings"]
_SETTING_PATTERNS = {name: Pattern(row["pattern"]) for name, row in _SETTINGS.items()}


class Launch(NamedTuple):
    option: str  # Up to its value.
    processes: int
    machines: int
    copies: int  # Pipeline stages and replicas, each of which has that many processes.

    def __str__(self) -> str:
        return f"{self.option}{self.processes}"

    @property
    def per_machine(self) -> int:
        return self.processes if "per" in self.option else self.processes * self.copies // self.machines


@once
def _launch(s: Situation) -> Launch | None:
    """Of several commands, the one that asks most of a machine. A setting in code or in a log comes second."""
    launches = []
    for command in plain_reader(common("invocation")["command_end"]).split(s.facts.openings):
        if found := _shape("processes").search(command):
            machines = _shape("machines").search(command)
            option = found["option"].replace("\n", " ").replace('", "', " ")
            copies = {one["kind"][0]: int(one["count"]) for one in _shape("copies").finditer(command)}
            spread = int(machines["count"]) if machines else 1
            launches.append(Launch(option, int(found["count"]), spread, prod(copies.values())))
    return max(launches, key=lambda launch: (launch.option.startswith("-"), launch.per_machine), default=None)


@once
def gpu_count(s: Situation) -> int | None:
    text = s.facts.openings
    found = next(filter(None, (plain_reader(one).search(text) for one in common("invocation")["gpu_count"])), None)
    if not found:
        return None
    said = found.groupdict()
    if said.get("last"):
        return int(said["last"]) + 1
    return int(said.get("count") or len(set(said.get("list", "0").replace(" ", "").split(","))))


def enough_gpus(s: Situation) -> bool:
    """A launch over several machines is taken to have been sized for them."""
    launch, count = _launch(s), gpu_count(s)
    return bool(launch and (launch.per_machine <= count if count else launch.machines > 1))


def fitting_launch(s: Situation) -> Launch | None:
    launch, count = _launch(s), gpu_count(s)
    if not launch or not count or launch.machines > 1 or count < launch.copies:
        return None
    return launch._replace(processes=count // launch.copies)


def setting(s: Situation, name: str) -> str | None:
    found = s.case.find(_SETTING_PATTERNS[name])
    return " ".join(found[found.lastindex or 0].split()) if found else None


FACTS = {
    "compose": Fact("flag", "Docker Compose started it", lambda s: bool(cue("compose").search(s.facts.surroundings))),
    "gpu_count": Fact("version", "How many GPUs the program sees", gpu_count),
    "launch": Fact("quoted", "The option for the number of processes: `--nproc_per_node=4`", _launch),
    "fitting_launch": Fact("quoted", "The same, with one process for each GPU", fitting_launch),
    "gpus_needed": Fact("version", "How many it takes on a machine", lambda s: (one := _launch(s)) and one.per_machine),
    "one_machine": Fact("flag", "It is not spread over several", lambda s: (one := _launch(s)) and one.machines == 1),
    "enough_gpus": Fact("flag", "There is a GPU for each of those processes", enough_gpus),
    **{name: Fact("quoted", row["meaning"], partial(setting, name=name)) for name, row in _SETTINGS.items()},
}
