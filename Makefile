PYTHON ?= python3

.PHONY: run test lint

run: .venv/requirements.done
	.venv/bin/triage serve

test: .venv/requirements-dev.done
	.venv/bin/pytest -q

lint: .venv/requirements-dev.done
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports --no-cache

.venv/%.done: %.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Python 3.11 or later is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --disable-pip-version-check -r $< -e .
	@touch $@
