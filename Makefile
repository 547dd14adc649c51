# run.py installs everything in .venv, compiled if there is a C compiler. Each target sets itself up.
BIN := .venv/bin
PYTHON ?= $(if $(realpath $(BIN)/python),$(BIN)/python,python3)
EXTRA ?= lab

.PHONY: run test test-page test-slow lint words site bench install clean

run:
	@$(PYTHON) run.py $(ARGS)

test: PICK = not slow
test-slow: PICK = slow
test-slow: ALSO = train
test: test-page
test test-slow: node_modules
	@$(PYTHON) run.py --install dev
	@$(BIN)/python run.py --packages $(ALSO)
	$(BIN)/python -m pytest -q -rs -n auto --dist worksteal -m '$(PICK)' $(ARGS)

test-page:
	@if command -v node >/dev/null; then node --test --test-reporter=dot tests/page/*.test.js; \
	else echo "Without Node.js, the tests in tests/page are skipped."; fi

lint: node_modules
	@$(PYTHON) run.py --packages dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports
	PYTHONPATH=src $(BIN)/python -m dozen.locale --check
	node_modules/.bin/tsc
	node tests/page/layers.js

words:
	@$(PYTHON) run.py --packages
	PYTHONPATH=src $(BIN)/python -m dozen.locale $(ARGS)

site: node_modules
	@$(PYTHON) run.py --packages
	PYTHONPATH=src $(BIN)/python -m dozen.site.build $(ARGS)

bench:
	@$(PYTHON) run.py --install bench
	$(BIN)/python -m benchmarks $(ARGS)

install:
	@$(PYTHON) run.py --install $(EXTRA)

node_modules: package.json
	@if command -v npm >/dev/null; then npm install --silent --no-package-lock && touch $@; \
	else echo "Without npm, there is no static site, and its tests and those of accessibility are skipped."; fi

clean:
	rm -rf .venv build node_modules
