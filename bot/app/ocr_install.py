"""Installs OCR in the middle of an Action's run, so that only an issue with a screenshot waits for it."""

import logging
import os
import subprocess
import sys
from importlib import invalidate_caches
from pathlib import Path

from bot.attachments.errors import NotRead

_TIME_LIMIT = 120  # Seconds.
log = logging.getLogger(__name__)


def install_ocr() -> None:
    log.info("Installing OCR to read a screenshot")
    pins = Path(os.environ.get("GITHUB_ACTION_PATH", ""), "requirements-ocr.txt")
    if not pins.is_absolute():
        raise NotRead("OCR cannot be installed, since GITHUB_ACTION_PATH is not set")
    command = [sys.executable, "-P", "-m", "pip", "install", "--quiet", "--no-deps", "--requirement", str(pins)]
    environment = {name: value for name, value in os.environ.items() if name != "GITHUB_TOKEN"}
    try:
        subprocess.run(command, env=environment, timeout=_TIME_LIMIT, check=True)
    except subprocess.SubprocessError:
        raise NotRead("pip could not install OCR") from None
    invalidate_caches()
