"""Commands for the reporter's own Python, quoted for their shell. Every command in a comment is written here."""

import re
import shlex
from collections.abc import Collection, Iterable

from packaging.specifiers import SpecifierSet

from bot.compat.requirements import moves_numpy, past_numpy_1, with_their_needs
from bot.compat.versions import is_within
from bot.report.environment import Environment
from bot.report.facts import Facts

_PLAIN = re.compile(r"[\w./:=+@,%-]+", re.ASCII)
_NAME = re.compile(r"[\w.-]+", re.ASCII)
_BOUND_OR_NUMPY = re.compile(r"[<=@]|numpy")
_NUMPY_1 = re.compile(r"numpy(?:\S*<2(?:\.0)*$|\S*(?:<|==)1\.)")
_PAST_NUMPY_1 = SpecifierSet(">=3.13")  # The Pythons that it has no wheel for.
_CHANGES_THE_SHELL = re.compile(r"export |unset |conda |\. ")  # After `!`, that would end with the line.
_USUAL_FILE = "requirements.txt"
_BUILD_TOOLS = frozenset({"cmake", "ninja", "packaging", "pip", "setuptools", "uv", "wheel"})  # None needs NumPy.
_SAFE_IN_DOUBLE_QUOTES = re.compile(r"[\w./:=+@,<>!*~;#\[\] -]+", re.ASCII)


class Shell:
    def __init__(self, facts: Facts, environment: Environment | None = None) -> None:
        self.environment = environment or facts.environment
        self.is_windows = (self.environment.os or facts.get("os")) == "windows"
        self.is_posix = bool(facts.get("os") or facts.get("posix")) and not self.is_windows  # Known to be.
        self._is_powershell = bool(facts.get("powershell"))
        self._is_git_bash = bool(facts.get("bash"))
        self._has_requirements_folder = bool(facts.get("requirements_folder"))
        self._is_notebook = self.environment.pip.startswith("%")
        self._packages = facts.packages
        may_be_old = "numpy" not in facts.packages and not is_within(facts.python, _PAST_NUMPY_1)
        self._may_have_numpy_1 = may_be_old and self.is_posix and not self._is_notebook
        self._is_uv = self.environment.pip.startswith("uv")

    def python(self, arguments: str = "") -> str:
        on_windows = self.environment.windows_python if self.is_windows else ""
        return f"{on_windows or self.environment.python} {arguments}".rstrip()

    def install(self, requirements: Iterable[str], options: Iterable[str] = ()) -> str:
        wanted, flags = list(requirements), list(options)
        if flags or not wanted:
            return self._pip("install", [*map(as_argument, wanted), *flags])
        wanted = with_their_needs(wanted)
        if self.environment.add:  # A lock file resolves everything at once.
            return " ".join([self.environment.add, *map(as_argument, wanted)])
        return self._pip("install", [*map(as_argument, wanted), *self._for_numpy(wanted)])

    def _for_numpy(self, wanted: list[str]) -> list[str]:
        """A move between NumPy 1 and 2 breaks the packages that it leaves behind."""
        takes_newest = set(wanted) - _BUILD_TOOLS and not any(map(_BOUND_OR_NUMPY.search, wanted))
        if self._packages.get("numpy", "").startswith("1."):
            return [as_argument("numpy<2")] if takes_newest else []
        if takes_newest and self._may_have_numpy_1 and any(map(moves_numpy, wanted)):
            return [self._installed('grep "^numpy==1"')]
        if not any(map(_NUMPY_1.match, wanted)):
            return []
        # pip steps back only the packages that a command names.
        if self.is_posix:
            return [self.installed_among(past_numpy_1())]
        return [name for name in self._packages if name.startswith(tuple(past_numpy_1()))]

    def uninstall(self, names: Iterable[str]) -> str:
        return self._pip("uninstall", [*([] if self._is_uv else ["-y"]), *names])

    def upgrade(self, name: str) -> str:
        """Upgrade one package. uv's `--upgrade` would take torch along."""
        return self._pip("install", [name, f"--upgrade-package {name}" if self._is_uv else "--upgrade"])

    def replace_requirement(self, file: str | None, name: str, requirement: str) -> str | None:
        """Rewrite a package's line in a requirements file, and install from it."""
        spellings = re.sub("[-_.]", "[-_.]", name)
        package, versions = re.split(r"(?=[<>=~!]|$)", requirement, maxsplit=1)
        rest = r"(\[[^]]*\])?( *[<>=~!][^;#]*[^;#[:space:]])?( *[;#].*|[[:space:]]*)$"
        extras = r"\1" if "[" not in package else ""
        edit = f"s/^{spellings}{rest}/{package}{extras}{versions}\\3/I"
        return self.edit_requirements(file, edit) if file and _NAME.fullmatch(name) else None

    def edit_requirements(self, file: str, edit: str, also: Iterable[str] = ()) -> str | None:
        """Run a sed script on a requirements file, and install from it. The old file stays as `.bak`."""
        if not self.is_posix or self._is_notebook:
            return None
        return f"sed -i.bak -E '{edit}' {self.with_included(file)}\n{self.install(also, ['-r', file])}"

    def with_included(self, file: str) -> str:
        """The files that may hold a line. Those of a `requirements` folder include each other."""
        folder = file.rpartition("/")[0]
        if folder.endswith("requirements"):
            return f"{folder}/*.txt"
        return f"{file} requirements/*.txt" if self._has_requirements_folder else file

    def install_any_requirements(self) -> str | None:
        """Install from the usual file, if it is there."""
        return f"[ ! -f {_USUAL_FILE} ] || {self.install([], ['-r', _USUAL_FILE])}" if self.is_posix else None

    def record_requirements(self) -> str | None:
        """Write the usual file if there is none. Another Python may need earlier releases, so they are ceilings."""
        to_ceilings = r"sed -E 's/==([^+]*).*/<=\1/'"
        return (
            f"[ -f {_USUAL_FILE} ] || {self._pip('freeze', [])} | {to_ceilings} > {_USUAL_FILE}"
            if self.is_posix
            else None
        )

    def printed_by(self, code: str) -> str:
        """What some Python prints, as part of a command in a POSIX shell."""
        return f'$({self.python().lstrip("!")} -c "{code}")'

    def installed_among(self, names: Collection[str]) -> str:
        """The installed ones of some packages, OpenCV's `-headless` twin too, as part of a command in a POSIX shell."""
        twins = "(-headless)?" if any(name.startswith("opencv") for name in names) else ""
        return self._installed(f'grep -E "^({"|".join(names)}){twins}==" | cut -d= -f1')

    def _installed(self, filters: str) -> str:
        return f"$({self._pip('freeze', []).lstrip('%')} | {filters})"

    def set_variable(self, name: str, value: str) -> str:
        if self._is_notebook:
            return f"%env {name}={value}"
        if self._is_git_bash or not self.is_windows:
            return f'export {name}="{value}"'
        return f'$env:{name} = "{value}"' if self._is_powershell else f'set "{name}={value}"'

    def set_from_python(self, name: str, code: str, rest: str = "") -> str | None:
        """Set a variable to what some Python prints. Only a terminal's POSIX shell can."""
        return (
            self.set_variable(name, self.printed_by(code) + rest) if self.is_posix and not self._is_notebook else None
        )

    def quote(self, text: str) -> str | None:
        """The reporter's own text as one inert word. None where no quoting is sure to hold, as in cmd."""
        if text.startswith("-"):
            return None
        return text if _PLAIN.fullmatch(text) and "%" not in text else None if self.is_windows else shlex.quote(text)

    def prepared(self, commands: list[str]) -> list[str]:
        """A block of commands, made to run as one."""
        is_cell = self.environment.name == "colab" or any(command.startswith(("!", "%")) for command in commands)
        if is_cell and not any(map(_CHANGES_THE_SHELL.match, commands)):  # A cell takes no bare command.
            return [re.sub(r"(?m)^(?![!%])(cd )?", lambda cd: "%cd " if cd[1] else "!", one) for one in commands]
        # uv leaves pip out of an environment, and `ensurepip` adds it. Debian's own Python refuses that.
        pip, ensure = self.python("-m pip"), self.python("-m ensurepip")
        lacks_pip = self.environment.may_lack_pip and not any("ensurepip" in command for command in commands)
        needs_pip = lacks_pip and any(pip in command for command in commands)
        return [f"{pip} -V || {ensure}" if self.is_posix else ensure, *commands] if needs_pip else commands

    def invitation(self, commands: list[str]) -> str:
        """The sentence above some commands. It says where to run them, if they use this Python."""
        tools = tuple(filter(None, (self.python(), self.environment.pip, self.environment.add)))
        uses_python = any(command.startswith(tools) for command in commands) and not commands[0].startswith("conda ")
        where, then = (self.environment.where, self.environment.then) if uses_python else ("", "")
        sets_in_notebook = any(command.startswith("%env ") for command in commands)  # A restart would undo it.
        ending = f" this, then {then}:" if then and not sets_in_notebook else ":"
        return (f"{where}, run" if where else "Run") + ending

    def _pip(self, verb: str, words: list[str]) -> str:
        pip = self.environment.pip or self.python("-m pip")
        return " ".join(filter(None, [pip, verb, self.environment.pip_options, *words]))


def as_argument(requirement: str) -> str:
    """Double quotes are the only kind that every shell takes."""
    if _PLAIN.fullmatch(requirement):
        return requirement
    return f'"{requirement}"' if _SAFE_IN_DOUBLE_QUOTES.fullmatch(requirement) else shlex.quote(requirement)
