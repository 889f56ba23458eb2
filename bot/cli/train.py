"""`triage train`: rebuild the classifier."""

from pathlib import Path

import click

from bot.cli.options import DUMP, config_option


@click.command()
@click.argument("dumps", metavar="[DUMP]...", nargs=-1, type=DUMP)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default="classifier.npz",
    show_default=True,
)
@config_option
def train(dumps: tuple[Path, ...], output: Path, config: Path | None) -> None:
    """Train the classifier on the shipped examples and on your own issues.

    An issue teaches the class in its `expected` field or, without one, the class that the rules give it.
    """
    from bot.classifier import training
    from bot.classifier.model import NO_CLASS
    from bot.diagnosis.diagnoser import Diagnoser
    from bot.replay.console import open_dumps
    from bot.rulebook.catalogue import merge
    from bot.rulebook.config import load_config

    diagnoser = Diagnoser(merge(load_config(config).rules))
    examples = list(training.shipped_examples())
    if dumps:
        with open_dumps(dumps) as entries:
            labelled = ((entry.issue, entry.expected and (entry.expected.class_id or NO_CLASS)) for entry in entries)
            examples += training.from_history(labelled, diagnoser)
    classifier, figures = training.train(examples, diagnoser)
    classifier.save(output)
    click.echo(f"Trained on {len(examples)} examples.")
    click.echo(f"{training.FOLDS}-fold cross-validation:")
    for name, (right, wrong, to_find) in figures.items():
        precision, recall = right / max(1, right + wrong), right / max(1, to_find)
        click.echo(f"  {name:17} precision {precision:.3f}, recall {recall:.3f} of {to_find}")
    click.echo(f"Saved. Use it with --model {output}")
