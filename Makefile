PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo run test test-slow check check-page bench

demo: .venv/with-demo
	$(BIN)/snowflick demo

run: .venv/with-postgres,metrics
	$(BIN)/snowflick run

test: MARKED := not slow
test-slow: MARKED := slow
test test-slow: .venv/with-dev
	$(BIN)/python -m compileall -q bot cogs renderers benchmarks  # for the many processes that the tests start
	$(BIN)/pytest -n 3 --dist loadgroup -q -m '$(MARKED)'

check: .venv/with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile

# Needs Node.js, which nothing else does.
check-page: .ci/page/node_modules
	.ci/page/node_modules/.bin/eslint --config .ci/page/eslint.config.js bot/web/page
	.ci/page/node_modules/.bin/tsc --project .ci/page

.ci/page/node_modules: .ci/page/package.json
	cd .ci/page && npm install --no-audit --no-fund --ignore-scripts
	@touch $@

bench: .venv/with-bench
	$(BIN)/python -m benchmarks all

# A stamp for each set of extras, so that a host does not install the test tools.
.venv/with-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	@touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv
