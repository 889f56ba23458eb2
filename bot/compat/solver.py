"""Choose the published torch build that runs on a machine with the smallest change to it."""

from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from bot.compat.gpus import serves
from bot.compat.machine import Machine
from bot.compat.tables import Build, Number, Release, leading_number, tables


class Plan(NamedTuple):
    build: Build
    min_driver: Number | None  # Set when the driver must be updated first.


class Solver:
    def __init__(self, machine: Machine, bounds: SpecifierSet) -> None:
        self.machine = machine
        self.bounds = bounds

    @property
    def applies(self) -> bool:
        """Whether the tables cover this kind of machine and this kind of torch at all."""
        machine = self.machine
        return (
            machine.is_ordinary_torch
            and not machine.is_jetson
            and machine.gpu_vendor != "amd"
            and machine.facts.get("os") != "macos"
            and all(capability in tables().architectures for capability in machine.capabilities)
        )

    @property
    def missing(self) -> str | None:
        """The first fact without which any choice would be a guess."""
        machine = self.machine
        needed = {
            "capability" if machine.facts.all("gpu") else "gpu": machine.gpus,
            "driver": machine.driver,
            "os": machine.platform,
            "python": machine.python,
        }
        return next((name for name, known in needed.items() if not known), None) if self.applies else None

    def plan(self) -> Plan | None:
        """The same torch in another variant, else the newest on this driver, else the least driver update."""
        driver = self.machine.driver
        if not self.applies or self.missing or driver is None:
            return None
        builds = [build for build in self.builds_for_gpu() if self.allows(build.release)]
        if not builds:
            return None
        reachable = max(driver, min(map(self.driver_needed, builds)))
        best = max((build for build in builds if self.driver_needed(build) <= reachable), key=self._preference)
        return Plan(best, reachable if reachable > driver else None)

    def builds_for_gpu(self) -> list[Build]:
        """The published builds that can run on these GPUs, given the right Python and driver."""
        machine = self.machine
        architectures = [tables().architectures[capability] for capability in machine.capabilities]
        last_driver = min((arch.last_driver[0] for arch in architectures if arch.last_driver), default=9999)
        disproved = machine.build if machine.gpu_fit != "supported" else None
        return [
            build
            for build in tables().builds
            if build.published
            and build.platform == machine.platform
            and build != disproved
            and all(serves(build.capabilities, capability) for capability in machine.capabilities)
            and self.driver_needed(build)[0] <= last_driver
        ]

    def allows(self, release: Release) -> bool:
        return self.obstacle(release) is None

    def obstacle(self, release: Release) -> str | None:
        """What keeps a release off this machine: python, glibc, or the project's bounds."""
        machine = self.machine
        glibc = leading_number(machine.facts.get("glibc"))
        if not (machine.platform and machine.python and release.has_wheel(machine.platform, machine.python)):
            return "python"
        if glibc and glibc < release.glibc:
            return "glibc"
        return None if self.bounds.contains(str(release.torch)) else "bounds"

    def nearest_release(self) -> Release | None:
        """Of the releases that install here, the first at or above the wanted one, or else the newest."""
        if not self.machine.is_ordinary_torch:
            return None
        allowed = [release for release in tables().releases.values() if self.allows(release)]
        wanted = leading_number(self.machine.wanted_torch)
        return next((r for r in allowed if wanted and r.torch >= wanted), allowed[-1] if allowed else None)

    def driver_needed(self, build: Build) -> Number:
        machine = self.machine
        floors = [gpu.first_driver for gpu in machine.gpus]
        floors += [tables().architectures[capability].first_driver for capability in machine.capabilities]
        return max([build.toolkit.min_driver[machine.driver_system], *filter(None, floors)])

    def _preference(self, build: Build) -> tuple[bool, Number, bool, bool, Number]:
        # Of one release, take the default variant, which extensions publish wheels for. Failing that, take a
        # CUDA that the driver knows in full: minor-version compatibility does not cover PTX.
        branch = build.toolkit.driver_branch
        return (
            build.release == self.machine.release,
            build.release.torch,
            build.variant == build.release.default_variant,
            bool(branch and self.machine.driver and branch <= self.machine.driver),
            build.toolkit.cuda,
        )
