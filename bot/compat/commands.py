"""Commands for a reporter to copy."""

from bot.compat.machine import Machine
from bot.compat.tables import Build, Release, leading_number

_INDEX = "https://download.pytorch.org/whl/"
_FIRST_FOR_NUMPY_2 = {"windows": (2, 4, 1)}
_FIRST_TAGGED = (1, 8, 0)  # Before this, the default variant's wheels had no +cuXXX in their version.


def install_build(machine: Machine, build: Build) -> str:
    """Install a CUDA build with the companions that the reporter has, replacing what is there."""
    # pip takes torch==2.5.1 as met by 2.5.1+cpu. Only the tag, or force, makes it replace the wheel.
    tagged = build.release.torch >= _FIRST_TAGGED and build.platform != "linux-aarch64"
    words = _pins(machine, build.release, f"+{build.variant}" if tagged else "")
    if not tagged:
        words.insert(0, "--force-reinstall")
    return _pip(machine, [*words, "--index-url", _INDEX + build.variant])


def install_release(machine: Machine, release: Release) -> str:
    """Install a release as plain pip gives it."""
    return _pip(machine, _pins(machine, release, ""))


def install_companion(machine: Machine, name: str) -> str | None:
    """Install the torchvision or torchaudio that was built for the installed torch."""
    variant = machine.build.variant if machine.build else "cpu" if "+cpu" in (machine.facts.torch or "") else None
    version = companion(machine, name)
    if not version or not (variant or machine.facts.get("os") == "macos") or machine.facts.get("installer") == "conda":
        return None
    index = ["--index-url", _INDEX + variant] if variant else []
    return _pip(machine, ["--force-reinstall", "--no-deps", f"{name}=={version}", *index])


def companion(machine: Machine, name: str) -> str | None:
    return machine.release.companions.get(name) if machine.release and machine.facts.torch else None


def supports_numpy_2(machine: Machine, torch: tuple[int, ...]) -> bool:
    return torch >= _FIRST_FOR_NUMPY_2.get(machine.platform or "", (2, 3))


def set_variable(machine: Machine, name: str, value: str) -> str:
    if machine.platform != "windows":
        return f'export {name}="{value}"'
    return f'$env:{name} = "{value}"' if machine.facts.get("powershell") else f'set "{name}={value}"'


def _pins(machine: Machine, release: Release, tag: str) -> list[str]:
    pins = [f"torch=={release.torch}{tag}"]
    for name in ("torchvision", "torchaudio"):
        if machine.facts.get(name) and name in release.companions:
            pins.append(f"{name}=={release.companions[name]}{tag}")
    numpy = leading_number(machine.facts.get("numpy"))
    gets_numpy_2 = (numpy and numpy >= (2,)) or machine.facts.get("installer") == "conda"  # A new environment will.
    if gets_numpy_2 and not supports_numpy_2(machine, release.torch):
        pins.append('"numpy<2"')  # Double quotes are the only kind that every shell takes.
    return pins


def _pip(machine: Machine, words: list[str]) -> str:
    command = " ".join(["uv pip install" if machine.facts.get("uv") else "pip install", *words])
    if machine.facts.get("installer") != "conda":
        return command
    # Never on top of conda's own copy of torch.
    return f"conda create -y -n torch-new python={machine.python} pip\nconda activate torch-new\n{command}"
