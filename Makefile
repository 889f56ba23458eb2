PYTHON ?= python3

.PHONY: run test lab lint pins

# OCR has no build for some machines, and all else works without it.
run: .venv/requirements.done
	@$(MAKE) --silent .venv/requirements-ocr.done || echo "OCR could not be installed, so screenshots will not be read."
	.venv/bin/triage serve

test: .venv/requirements-dev.done
	.venv/bin/pytest -q

# Causes real failures and follows the advice: see docs/lab.md.
lab: .venv/requirements-dev.done
	.venv/bin/python -m lab $(LAB)

lint: .venv/requirements-dev.done
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports --no-cache

PIN = uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
pins:
	$(PIN) -o requirements.txt
	$(PIN) --extra ocr -c requirements.txt -o requirements-ocr.txt
	$(PIN) --extra ocr --extra dev -c requirements-ocr.txt -o requirements-dev.txt

.venv/%.done: %.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Python 3.11 or later is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --disable-pip-version-check -r $< -e .
	@touch $@
