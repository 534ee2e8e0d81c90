# Each target makes the environment it needs, in .venv, from the pinned versions.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test test-system bench mutate lint generate lock

serve: .venv/.runtime
	exec $(BIN)/umpire serve

test: .venv/.dev
	$(BIN)/pytest -n 2 --dist worksteal

# Needs the system packages that .ci/run installs.
test-system: .venv/.system
	$(BIN)/pytest tests/system

# Needs wrk. PARTS="against_peers limits" runs only those, and EFFORT=0.1 a tenth of the rounds.
bench: .venv/.bench
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m tests.bench $(PARTS)

# Lists the small changes to the rules that no conformance case notices. OPTIONS="--help" says more.
mutate: .venv/.mutate
	$(BIN)/python -m tests.mutation $(OPTIONS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrites the committed files that are made from the code.
generate: .venv/.dev
	$(BIN)/umpire openapi > openapi/openapi.yaml
	$(BIN)/python -m tests.support.rules_page

# Needs uv. Add UPGRADE=--upgrade to move the pins.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate $(UPGRADE)
lock:
	$(LOCK) pyproject.toml -o requirements.txt
	$(LOCK) --group dev -c requirements.txt -o requirements-dev.txt
	for group in system bench mutate; do \
		$(LOCK) --group $$group -c requirements.txt -c requirements-dev.txt -o requirements-$$group.txt; \
	done

.venv/.runtime: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

.venv/.dev: .venv/.runtime
.venv/.system .venv/.bench .venv/.mutate: .venv/.dev
.venv/.dev .venv/.system .venv/.bench .venv/.mutate: .venv/.%: requirements-%.txt
	$(BIN)/pip install --quiet -r requirements-$*.txt
	touch $@
