PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run check test lint format

run: $(VENV)/.run
	$(BIN)/golf serve $(ARGS)

# The quick tests: no browser, no real server and no PostgreSQL.
check: $(VENV)/.test
	$(BIN)/pytest --numprocesses=auto -m "not postgres and not slow" --ignore=tests/browser $(ARGS)

test: $(VENV)/.test
	$(BIN)/python -m scripts.chromium
	$(BIN)/pytest --numprocesses=auto $(ARGS)

lint: $(VENV)/.test node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/djhtml --tabwidth 2 --check templates
	! grep -rnE '.{161}' templates
	npx biome check
	npx tsc

format: $(VENV)/.test node_modules
	$(BIN)/ruff format
	$(BIN)/djhtml --tabwidth 2 templates
	npx biome format --write

# Only for checking the scripts and the calendar entry. The game itself needs no Node.js.
node_modules: package-lock.json
	npm ci --silent
	touch $@

$(VENV)/.run: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) --requirement requirements.lock
	$(INSTALL) --no-deps --editable .
	touch $@

$(VENV)/.test: requirements-dev.lock $(VENV)/.run
	$(INSTALL) --requirement requirements-dev.lock
	touch $@
