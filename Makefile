PYTHON ?= python3
BIN := .venv/bin

.PHONY: run dev test quick lint format bench drill messages screenshots pins

run: .venv/installed
	@$(BIN)/python manage.py serve $(ARGS)

dev: .venv/installed
	@$(BIN)/python -m tools.dev $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest -n 2 --dist loadfile $(ARGS)

quick: .venv/installed-dev
	FEWER_SAMPLES=1 $(BIN)/python -m pytest -n 2 -m "not browser and not server" $(ARGS)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	DATABASE_URL=sqlite://:memory: $(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python -m tools.lint

format: .venv/installed-dev node_modules/installed
	$(BIN)/ruff format .
	$(BIN)/python -m tools.lint --write

bench: .venv/installed-dev
	$(BIN)/python -m tools.bench $(ARGS)

drill: .venv/installed-dev
	$(BIN)/python -m tools.drill $(ARGS)

messages: .venv/installed
	$(BIN)/python -m tools.messages

screenshots: .venv/installed-dev
	$(BIN)/python -m tools.screenshots

# Needs uv. Its universal output keeps Windows' dependencies and names no host or path.
pins:
	uv pip compile -q --universal --python-version 3.11 --no-header pyproject.toml -o requirements.txt $(ARGS)
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate --all-extras \
		-c requirements.txt pyproject.toml -o requirements-dev.txt $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt | $(BIN)/python
	@echo "Installing. This takes a minute, once."
	@$(BIN)/python -m pip install -q --disable-pip-version-check -r requirements.txt
	@touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/python -m pip install -q --disable-pip-version-check -r requirements-dev.txt
	@touch $@

node_modules/installed: package-lock.json
	@command -v npm >/dev/null || { echo "Checking scripts and styles needs Node.js with npm."; exit 1; }
	npm ci --ignore-scripts
	@touch $@
