PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run check test lint

run: .venv/.run
	$(BIN)/golf serve $(ARGS)

# The quick tests: no browser, no real server and no PostgreSQL.
check: .venv/.test
	$(BIN)/pytest --numprocesses=auto -m "not postgres" --ignore=tests/browser --ignore=tests/deploy $(ARGS)

test: .venv/.test
	$(BIN)/python -m scripts.chromium
	$(BIN)/pytest --numprocesses=auto $(ARGS)

lint: .venv/.test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

.venv/.run: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv
	$(INSTALL) --requirement requirements.lock
	$(INSTALL) --no-deps --editable .
	touch $@

.venv/.test: requirements-dev.lock .venv/.run
	$(INSTALL) --requirement requirements-dev.lock
	touch $@
