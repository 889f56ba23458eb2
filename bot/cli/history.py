"""`triage history`: which releases of a library have which names."""

from pathlib import Path

import click

from bot.errors import TriageError


@click.group()
def history() -> None:
    """Look up which releases of a library have a name, or regenerate the tables."""


@history.command()
@click.argument("module")
@click.argument("name", required=False)
def show(module: str, name: str | None) -> None:
    """Print the releases that have MODULE, or NAME in it."""
    from bot.history.table import library_of, packages

    library = library_of(module)
    if library is None:
        raise TriageError(f"No table covers {module}. There are tables for {', '.join(sorted(packages()))}.")
    click.echo(f"The table covers {library.distribution} {library.first} to {library.last}.")
    lifetime = library.find(module, name)
    if lifetime is None:
        click.echo("It cannot say which releases have that.")
        return
    for span in lifetime.spans:
        click.echo(f"In {span.first} to {span.last}.")
    if lifetime.removed:
        click.echo(f"Gone in {lifetime.removed}." + (f" See {lifetime.instead}." if lifetime.instead else ""))


@history.command()
@click.argument("clones", type=click.Path(file_okay=False, path_type=Path))
@click.argument("packages", metavar="[PACKAGE]...", nargs=-1)
@click.option(
    "--tables",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder with libraries.toml.  [default: rules/history]",
)
def generate(clones: Path, packages: tuple[str, ...], tables: Path | None) -> None:
    """Regenerate the tables of all libraries, or of these import names.

    CLONES holds a git clone of each at OWNER/REPOSITORY. For one that is missing, the command to get it is printed.
    """
    import gc

    from bot.history.generator.clone import Clone
    from bot.history.generator.generate import generate
    from bot.history.generator.library import read_libraries
    from bot.history.table import TABLES

    tables = tables or TABLES
    libraries = read_libraries(tables / "libraries.toml")
    if unknown := sorted(set(packages) - libraries.keys()):
        raise TriageError(f"{tables / 'libraries.toml'} has no {', '.join(unknown)}.")
    chosen = [libraries[package] for package in packages or libraries]
    if missing := sorted({each.repository for each in chosen if not (clones / each.repository).is_dir()}):
        commands = (f"git clone --bare https://github.com/{name} {clones / name}" for name in missing)
        raise TriageError("\n".join(["Clones are missing. Run:", *commands]))
    (tables / "generated").mkdir(exist_ok=True)
    for library in chosen:
        gc.collect()
        gc.disable()  # Collections would walk millions of live syntax nodes again and again.
        try:
            text = generate(library, Clone(clones / library.repository))
        finally:
            gc.enable()
        (tables / "generated" / f"{library.package}.tsv").write_text(text, "utf-8", newline="\n")
        click.echo(f"{library.package}: {len(text) // 1000} KB")
