"""A reporter's machine in a folder: a project, its virtual environment, and a shell."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from uv import find_uv_bin

from lab.scenario import Scenario

_SECONDS = 1200  # Enough to download a CUDA build of torch.


class Output(NamedTuple):
    ok: bool
    text: str


class Bench:
    """Every scenario gets the same paths, so that all share one cache of wheels and one of bytecode."""

    def __init__(self, folder: Path, scenario: Scenario) -> None:
        self.scenario = scenario
        self.project = folder / "bench" / "project"
        self._tools = folder / "bench" / "tools"
        self.clear()
        self.project.mkdir(parents=True)
        self._tools.mkdir()
        # Else uv, looking upwards for a project, would find the checkout that holds the folder, and change it.
        (self.project.parent / "pyproject.toml").write_text("[tool.uv]\nmanaged = false\n", encoding="utf-8")
        (self._tools / "uv").symlink_to(find_uv_bin())
        venv = self.project / ".venv"
        self._variables = os.environ | {
            "PATH": os.pathsep.join([str(venv / "bin"), str(self._tools), *self._search_path()]),
            "VIRTUAL_ENV": str(venv),
            "UV_CACHE_DIR": str(folder / "uv"),
            "PIP_CACHE_DIR": str(folder / "pip"),
            "MAMBA_ROOT_PREFIX": str(folder / "mamba"),
            "TORCH_EXTENSIONS_DIR": str(self.project / "extensions"),
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "PIP_CONSTRAINT": os.devnull,  # The host's own would change what pip reports.
            "NO_COLOR": "1",
        }

    def lacks(self) -> str | None:
        """A program or a Python that the scenario needs, and that this machine cannot give."""
        if missing := [program for program in self.scenario.needs if not shutil.which(program)]:
            return missing[0]
        python = self.scenario.python
        return None if self.shell(f"uv venv --no-project --python {python}").ok else f"Python {python}"

    def build(self) -> Output:
        """uv links packages from its cache, so an environment with a CUDA torch takes seconds and no space."""
        scenario = self.scenario
        for name, text in scenario.files.items():
            (self.project / name).parent.mkdir(parents=True, exist_ok=True)
            (self.project / name).write_text(text, encoding="utf-8")
        packages = f"{'pip' if scenario.installer == 'pip' else ''} {scenario.packages}".strip()
        return self.shell(f"uv pip install {packages}" if packages else "", scenario.setup)

    def shell(self, *lines: str) -> Output:
        """Run lines in one new shell, up to the first that fails."""
        try:
            done = subprocess.run(
                ["bash", "-e", "-c", "\n".join(lines)],
                cwd=self.project,
                env=self._variables,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                timeout=_SECONDS,
            )
        except subprocess.TimeoutExpired:
            return Output(False, f"Stopped after {_SECONDS} s.")
        return Output(done.returncode == 0, done.stdout)

    def clear(self) -> None:
        shutil.rmtree(self.project.parent, ignore_errors=True)

    def _search_path(self) -> list[str]:
        """The host's, less what the scenario hides. The host's pip is always hidden, so no command can reach it."""
        hidden = {"pip", "pip3", *self.scenario.hide}
        folders = []
        for number, folder in enumerate(map(Path, os.get_exec_path())):
            if any((folder / name).exists() for name in hidden):
                programs, folder = list(folder.iterdir()), self._tools / str(number)
                folder.mkdir()
                for program in programs:
                    if program.name not in hidden:
                        (folder / program.name).symlink_to(program)
            folders.append(str(folder))
        return folders
