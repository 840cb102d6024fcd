PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/ready

.PHONY: kits test scripts oracle bench pictures
kits: $(READY)
	$(BIN)/punchboard build bananama toughest

test: $(READY) scripts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest -n auto

# Node only checks the browser scripts. Nothing is built from them, so all else works without it.
ifeq ($(shell npm --version 2>/dev/null),)
scripts:
	@echo "Skipped the lint and type check of the browser scripts: Node.js and npm are not installed."
else
scripts: node_modules/.package-lock.json
	npm run --silent check
endif

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --ignore-scripts --no-audit --no-fund

oracle: $(READY)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt --only-binary open_spiel -e ".[oracle]"

bench: export PUNCHBOARD_CACHE = off
bench: $(READY)
	$(BIN)/python -m compileall -q generator
	$(BIN)/python benchmarks/building.py
	$(BIN)/python benchmarks/converting.py
	$(BIN)/python benchmarks/playing.py
	$(BIN)/python benchmarks/data_rules.py
	$(BIN)/python benchmarks/known_answers.py
	$(BIN)/python benchmarks/bots.py
	$(BIN)/python benchmarks/rulebooks.py
	$(BIN)/python benchmarks/exporting.py
	$(BIN)/python benchmarks/previewing.py
	$(BIN)/python benchmarks/editing.py
	$(BIN)/python benchmarks/release.py

pictures: $(READY)
	$(BIN)/python docs/draw_pictures.py

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[dev]"
	$(BIN)/python -m compileall -q generator
	$(BIN)/python -c "open('$@', 'w').close()"
