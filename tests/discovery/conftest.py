"""Fixtures for running `triage` on dumps."""

from tests.replaying import dump, plugin_config, triage

__all__ = ["dump", "plugin_config", "triage"]
