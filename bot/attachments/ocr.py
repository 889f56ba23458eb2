"""Reads an image in a process of its own, whose crash, memory and time cost only that image."""

import importlib.util
import os
import subprocess
import sys
import threading

from bot.attachments.errors import NotRead, Unreadable

TIME_LIMIT = 60  # Seconds.
REFUSED = 3  # The worker's exit status when it has printed why the image cannot be read.

# The worker decodes strangers' files, so it is given none of the settings, which hold the App's key.
_INHERITED = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH", "HOME", "USERPROFILE", "APPDATA")
_one_at_a_time = threading.Lock()


def has_ocr() -> bool:
    return all(map(importlib.util.find_spec, ("rapidocr", "onnxruntime")))


def read_image(data: bytes) -> str:
    if not has_ocr():
        raise NotRead('reading an image needs the ocr extra: pip install ".[ocr]" in the torch-triage checkout')
    command = [sys.executable, "-P", "-m", "bot.attachments.ocr_worker"]
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment["ORT_DISABLE_TELEMETRY"] = "1"  # ONNX Runtime reports to its makers unless told not to.
    try:
        with _one_at_a_time:
            worker = subprocess.run(command, input=data, capture_output=True, env=environment, timeout=TIME_LIMIT)
    except subprocess.TimeoutExpired:
        raise NotRead(f"reading the image took more than {TIME_LIMIT} s") from None
    except OSError as error:
        raise NotRead(f"OCR could not start: {error.strerror}") from None
    if worker.returncode == REFUSED:
        raise Unreadable(worker.stdout.decode())
    if worker.returncode:
        last_words = worker.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise NotRead(f"OCR ended with status {worker.returncode}: {last_words or 'it may have run out of memory'}")
    return worker.stdout.decode()
