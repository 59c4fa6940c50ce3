PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run check test lint

run: $(VENV)/.run
	$(BIN)/golf serve $(ARGS)

# The quick tests: no browser, no real server and no PostgreSQL.
check: $(VENV)/.test
	$(BIN)/pytest --numprocesses=auto -m "not postgres" --ignore=tests/browser --ignore=tests/deploy $(ARGS)

test: $(VENV)/.test
	$(BIN)/python -m scripts.chromium
	$(BIN)/pytest --numprocesses=auto $(ARGS)

lint: $(VENV)/.test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

$(VENV)/.run: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) --requirement requirements.lock
	$(INSTALL) --no-deps --editable .
	touch $@

$(VENV)/.test: requirements-dev.lock $(VENV)/.run
	$(INSTALL) --requirement requirements-dev.lock
	touch $@
