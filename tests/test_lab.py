"""The lab's data agrees with the rules. `make lab` runs it."""

import re
from pathlib import Path

from bot.rulebook.catalogue import shipped_rules
from lab.scenario import recorded, scenarios


def test_every_scenario_is_of_a_shipped_class():
    assert {scenario.class_id for scenario in scenarios().values()} <= shipped_rules().keys()


def test_no_scenario_hides_another_of_its_name():
    files = (Path(__file__).parents[1] / "lab" / "scenarios").glob("*.yml")
    names = [name for file in files for name in re.findall(r"(?m)^([\w-]+):", file.read_text(encoding="utf-8"))]
    assert sorted(names) == sorted(scenarios())


def test_every_result_has_its_scenario():
    assert recorded().keys() <= scenarios().keys()


def test_light_scenarios_need_no_torch_and_no_other_python():
    light = [scenario for scenario in scenarios().values() if scenario.light]
    assert light
    assert not [scenario for scenario in light if "torch" in scenario.packages or scenario.python != "3.11"]
