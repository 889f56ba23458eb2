"""Where a name went, between the last release that has it in a module and the next."""

from collections import Counter

from bot.history.generator.release import Snapshot


def new_module_of_name(module: str, name: str, before: Snapshot, after: Snapshot) -> str | None:
    """The shortest public path that gives the same definition."""
    home = _new_home(module, name, before, after)
    if home is None:
        return None
    parts = home.split(".")
    for depth in range(1, len(parts)):
        package = ".".join(parts[:depth])
        if name in after.names(package).sure and after.origin(package, name) == f"{home}.{name}":
            return package
    return _unless_hidden(home, module)


def new_module(module: str, before: Snapshot, after: Snapshot) -> str | None:
    """The module that took most of what a removed one defined or, if it defined nothing, passed on."""
    names = before.names(module).public().sure
    own = [name for name in names if before.origin(module, name).startswith(f"{before.root}.")]
    defined = [name for name in own if module in before.definitions.get(name, ())] or own
    homes = Counter(_new_home(module, name, before, after) for name in defined)
    return _unless_hidden(next((home for home, count in homes.items() if count * 2 > len(defined)), None), module)


def _unless_hidden(home: str | None, module: str) -> str | None:
    """What went from a public module to a private one is gone, as far as users go."""
    return None if home and "._" in home and "._" not in module else home


def _new_home(module: str, name: str, before: Snapshot, after: Snapshot) -> str | None:
    old_home, _, defined_as = before.origin(module, name).rpartition(".")
    if defined_as != name or old_home not in before.modules.sure:
        return None
    homes = after.definitions.get(name, set())
    if old_home in homes:
        return old_home
    # A namesake that was there all along, or one of many, is no sign of a move.
    namesakes = before.definitions.get(name, set())
    new = homes - namesakes
    return new.pop() if len(new) == 1 and len(namesakes) <= 2 else None
