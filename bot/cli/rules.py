"""`triage rules`: check, list and show rules, and print their JSON Schema."""

import json
from pathlib import Path

import click

from bot.cli.options import config_option
from bot.errors import TriageError
from bot.paths import CONFIG_PATHS, RULES


@click.group()
def rules() -> None:
    """Check, list and show rules."""


@rules.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
def check(paths: tuple[Path, ...]) -> None:
    """Validate config or rule files, and run their examples.

    Without PATHS: .github/triage.yml if it is here, or else the shipped rules and tables.
    """
    from bot.diagnosis.check import check
    from bot.terminal import counted

    chosen = list(paths) or [next(filter(Path.exists, map(Path, CONFIG_PATHS)), RULES)]
    count, problems = check(chosen)
    if problems:
        click.echo("\n".join(problems))
        raise SystemExit(1)
    click.echo(f"{', '.join(map(str, chosen))}: {counted(count, 'rule')}, no problems")


@rules.command("list")
@config_option
def list_rules(config: Path | None) -> None:
    """List every rule with its mode and title."""
    from bot.rulebook.catalogue import merge
    from bot.rulebook.config import load_config

    listed = merge(load_config(config).rules)
    width = max(map(len, listed))
    for name, rule in listed.items():
        click.echo(f"{name:{width}}  {rule.mode:7}  {rule.title}")


@rules.command()
@click.argument("name")
@config_option
def show(name: str, config: Path | None) -> None:
    """Print a rule as it is written, and what the config changes in it."""
    import yaml

    from bot.rulebook.catalogue import merge, shipped_rules
    from bot.rulebook.config import load_config
    from bot.rulebook.fields import as_list, did_you_mean
    from bot.rulebook.inheritance import read_document

    entries = load_config(config).rules
    if name not in (known := merge(entries)):
        raise TriageError(f"no rule is called {name!r}{did_you_mean(name, known)}")
    if name in shipped_rules():
        click.echo((RULES / f"{name}.yml").read_text("utf-8"), nl=False)
    if config and any(entry.id == name for entry in entries):
        written = as_list(read_document(config).data["rules"])
        own = (entry for entry in written if entry["id"] == name)
        click.echo(
            f"# In {config}:\n{yaml.dump_all(own, explicit_start=True, sort_keys=False, allow_unicode=True)}",
            nl=False,
        )


@rules.command()
@click.option("--rule-file", is_flag=True, help="For a file with one rule, rather than a config.")
def schema(rule_file: bool) -> None:
    """Print a JSON Schema, for completion and checking in an editor."""
    from bot.rulebook.config import Config
    from bot.rulebook.schema import Rule

    click.echo(json.dumps((Rule if rule_file else Config).model_json_schema(), indent=2))
