BIN := .venv/bin
# PYTHON, if given, is the first choice for making a new .venv.
LAUNCHER := sh tools/launcher/run.sh

.PHONY: run dev test quick lint format bundles bench drill messages screenshots pins installed installed-dev

run: installed
	@$(BIN)/python manage.py serve $(ARGS)

# Without Node it serves the committed bundles.
dev: installed $(if $(shell command -v npm),node_modules/installed)
	@$(BIN)/python -m tools.dev $(ARGS)

# Four workers keep two cores busy, since a browser test often waits. Unsorted, short files come last.
test: installed-dev
	$(BIN)/python -m pytest -n 4 --dist loadfile --no-loadscope-reorder $(ARGS)

quick: installed-dev
	FEWER_SAMPLES=1 $(BIN)/python -m pytest -n 2 --dist worksteal -m "not (browser or server or slow)" $(ARGS)

lint: installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	DATABASE_URL=sqlite://:memory: $(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python -m tools.lint

format: installed-dev node_modules/installed
	$(BIN)/ruff format .
	$(BIN)/python -m tools.lint --write

bundles: installed node_modules/installed
	$(BIN)/python -m tools.bundles

bench: installed-dev
	$(BIN)/python -m tools.bench $(ARGS)

drill: installed-dev
	$(BIN)/python -m tools.drill $(ARGS)
	$(BIN)/python -m tools.restore_drill $(filter --postgres,$(ARGS))

messages: installed
	$(BIN)/python -m tools.messages

screenshots: installed-dev
	$(BIN)/python -m tools.screenshots

# Needs uv. Its universal output keeps Windows' dependencies and names no host or path.
pins:
	uv pip compile -q --universal --python-version 3.11 --no-header pyproject.toml -o requirements.txt $(ARGS)
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate --all-extras \
		-c requirements.txt pyproject.toml -o requirements-dev.txt $(ARGS)

installed:
	@$(LAUNCHER) install

installed-dev:
	@$(LAUNCHER) install-dev

node_modules/installed: package-lock.json
	@command -v npm >/dev/null || { echo "Building or checking scripts and styles needs Node.js with npm."; exit 1; }
	npm ci --ignore-scripts
	@touch $@
