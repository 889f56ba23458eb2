"""Choose the published torch build that runs on a machine with the smallest change to it."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from bot.compat.gpus import serves
from bot.compat.machine import Machine
from bot.compat.tables import Build, Release, tables
from bot.compat.versions import Number, leading_number

# Without a GPU's name, the build that serves most of these is taken: GTX 10, RTX 20, 30 and 40, H100, RTX 50.
_COMMON_GPUS = tuple(map(Number.parse, ("6.1", "7.5", "8.6", "9.0", "12.0")))
_COMMON_DRIVER = Number.parse("570")  # Without a driver's version, a build that needs a later one comes last.


class Choice(NamedTuple):
    release: Release
    variant: str
    build: Build | None = None  # For CUDA.
    min_driver: Number | None = None  # Set when the driver must be updated first.


class Solver:
    def __init__(self, machine: Machine, bounds: SpecifierSet) -> None:
        self.machine = machine
        self.bounds = bounds

    @property
    def applies(self) -> bool:
        """Whether the tables of CUDA builds cover this kind of machine and this kind of torch at all."""
        machine = self.machine
        return (
            (machine.is_ordinary_torch or machine.is_past_nightly)
            and not (machine.is_jetson or machine.has_other_hardware)
            and all(capability in tables().architectures for capability in machine.capabilities)
        )

    @property
    def missing(self) -> str | None:
        """The first fact that the report lacks. Only a GPU that cannot be told from its name stops a choice."""
        machine = self.machine
        needed = {
            "capability" if machine.facts.all("gpu") else "gpu": machine.gpus,
            "driver": machine.driver,
            "os": machine.platform,
            "python": machine.python,
        }
        return next((name for name, known in needed.items() if not known), None) if self.applies else None

    @cached_property
    def choice(self) -> Choice | None:
        """The nearest torch that runs on this driver, or else on the least update of it."""
        if self.machine.has_other_hardware:
            return self._for_other_hardware()
        if not self.applies or self.missing == "capability":
            return None
        builds = [build for build in self.builds_for_gpu() if self.allows(build.release)]
        if not builds:
            return None
        update = None
        if driver := self.machine.driver:
            reachable = max(driver, min(map(self.driver_needed, builds)))
            builds = [build for build in builds if self.driver_needed(build) <= reachable]
            update = reachable if reachable > driver else None
        best = max(builds, key=self._preference)
        return Choice(best.release, best.variant, best, update)

    def unlisted_build(self) -> Build | None:
        """The nearest build that fits, of those that are published for some platform and only described for this."""
        published = {(build.release.torch, build.variant) for build in tables().builds if build.published}
        builds = [
            build
            for build in self.builds_for_gpu(only_published=False)
            if (build.release.torch, build.variant) in published and self.allows(build.release)
        ]
        return max(builds, key=self._preference, default=None)

    def builds_for_gpu(self, *, only_published: bool = True) -> list[Build]:
        """The builds that can run on these GPUs, given the right Python and driver."""
        machine = self.machine
        architectures = [tables().architectures[capability] for capability in machine.capabilities]
        last_driver = min((arch.last_driver[0] for arch in architectures if arch.last_driver), default=9999)
        disproved = machine.build if machine.gpus and machine.gpu_fit != "supported" else None
        fitting = [
            build
            for build in tables().builds
            if (build.published or not only_published)
            and build.platform in self.platforms
            and build != disproved
            and all(serves(build.capabilities, capability) for capability in machine.capabilities)
            and self.driver_needed(build)[0] <= last_driver
        ]
        found = {(build.release.torch, build.variant, build.platform) for build in fitting}
        return [
            build
            for build in fitting
            if build.platform == self.platforms[0]
            and all((build.release.torch, build.variant, platform) in found for platform in self.platforms)
        ]

    @property
    def platforms(self) -> list[str]:
        """With the system unknown, an answer must hold on both."""
        return [self.machine.platform] if self.machine.platform else ["linux", "windows"]

    def allows(self, release: Release) -> bool:
        return self.obstacle(release) is None

    def obstacle(self, release: Release) -> str | None:
        """What keeps a release off this machine: python, glibc, or the project's bounds."""
        python, glibc = self.machine.python, leading_number(self.machine.facts.get("glibc"))
        if not all(release.has_wheel(platform, python) for platform in self.platforms):
            return "python"
        if glibc and glibc < release.glibc:
            return "glibc"
        return None if self.bounds.contains(str(release.torch)) else "bounds"

    def nearest_release(self, releases: Iterable[Release] | None = None) -> Release | None:
        """Of the releases that install here, the one nearest to the reporter's."""
        if not self.machine.is_ordinary_torch:
            return None
        return max(filter(self.allows, releases or tables().releases.values()), key=self._nearness, default=None)

    def choice_for_cuda(self, cuda: Number | None) -> Choice | None:
        """The nearest build that goes with a toolkit or with a package's CUDA: one of the same major version."""
        driver = self.machine.driver
        if not (cuda and self.applies):
            return None
        builds = [
            build
            for build in self.builds_for_gpu()
            if build.toolkit.cuda[0] == cuda[0]
            and self.allows(build.release)
            and not (driver and driver < self.driver_needed(build))
        ]
        best = max(
            builds,
            key=lambda b: (self._nearness(b.release)[:2], b.toolkit.cuda == cuda, self._preference(b)),
            default=None,
        )
        return best and Choice(best.release, best.variant, best)

    def driver_needed(self, build: Build) -> Number:
        machine = self.machine
        systems = [machine.driver_system] if machine.platform else list(build.toolkit.min_driver)
        floors = [gpu.first_driver for gpu in machine.gpus]
        floors += [tables().architectures[capability].first_driver for capability in machine.capabilities]
        return max([*(build.toolkit.min_driver[system] for system in systems), *filter(None, floors)])

    def _for_other_hardware(self) -> Choice | None:
        kind = self.machine.facts.accelerator or ""
        published_for = {"amd": ("linux", None), "intel": ("linux", "windows", None)}
        if self.machine.platform not in published_for.get(kind, ()):
            return None
        releases = [r for r in tables().releases.values() if kind in r.other_variants and self.allows(r)]
        targets = map(tables().amd_target, self.machine.facts.gfx_targets if kind == "amd" and releases else ())
        # A target that no release is known to serve has its best chance with the newest.
        first = max((target.first_torch or releases[-1].torch for target in targets), default=())
        fitting = [release for release in releases if release.torch >= first]
        release = self.nearest_release(fitting) if fitting else None
        return release and Choice(release, release.other_variants[kind])

    def _nearness(self, release: Release) -> tuple[bool, int, Number]:
        """The same release, else the last patch of the nearest series, else the newest."""
        machine = self.machine
        wanted = leading_number(machine.wanted_torch or machine.pinned_torch or machine.newest_possible_torch, 2)
        series = list(dict.fromkeys(torch[:2] for torch in tables().releases))
        distance = abs(series.index(release.torch[:2]) - series.index(wanted)) if wanted in series else 0
        return release == machine.release, -distance, release.torch

    def _preference(self, build: Build) -> tuple[object, ...]:
        machine = self.machine
        is_same, closeness, torch = self._nearness(build.release)
        cards = 0 if machine.gpus else sum(serves(build.capabilities, gpu) for gpu in _COMMON_GPUS)
        is_modest = bool(machine.driver) or self.driver_needed(build) <= _COMMON_DRIVER
        # Of one release, take the default variant, which extensions publish wheels for. Failing that, take a
        # CUDA that the driver knows in full: minor-version compatibility does not cover PTX.
        is_default = build.variant == build.release.default_variant
        branch = build.toolkit.driver_branch
        is_known = bool(branch and machine.driver and branch <= machine.driver)
        newest_card = 0 if machine.gpus else max(build.capabilities)[0]
        # Nearness to a torch that is only inferred is not worth a driver update.
        first = (closeness, is_modest) if machine.wanted_torch else (is_modest, closeness)
        # A later major CUDA than the installed one may need a driver that the report does not show.
        is_proved = not machine.driver and build.toolkit.cuda[:1] == leading_number(machine.facts.torch_cuda, 1)
        return is_same, *first, newest_card, cards, torch, is_proved, is_default, is_known, build.toolkit.cuda
