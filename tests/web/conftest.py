"""Fixtures for running `triage` on dumps and screenshots."""

from tests.attachments.conftest import ocr
from tests.replaying import dump, plugin_config, triage

__all__ = ["dump", "ocr", "plugin_config", "triage"]
