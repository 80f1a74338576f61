# Each target sets up what it needs in .venv, and for the client in sdk/.venv.

NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name $(NEW_ENOUGH) 2>/dev/null && { echo $$name; exit; }; done; echo python3)
BIN := .venv/bin
# Without bytecode, each of the many processes that the tests start would compile the source again.
PYTEST := env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest -q -rfEs

.PHONY: help demo quick test lint
.NOTPARALLEL:

help:
	@echo "make demo   take the tour; PORT=8001 picks the port"
	@echo "make quick  run the tests that need no process or browser, and take a moment each"
	@echo "make test   run all the tests, embedded and on PostgreSQL and Redis"
	@echo "make lint   check style, types, imports, migrations and deployment settings"

demo: .venv/.has-demo
	@exec $(BIN)/secondkey demo $(if $(filter command line,$(origin PORT)),--port $(PORT))

# The runs of a target go at once, so that one computes while another waits for a timer.
# The pipe between them carries nothing. Unlike `&`, it lets Ctrl-C reach them all.
begin = out=$$(mktemp -d) && trap 'rm -rf "$$out"' EXIT && trap 'exit 130' INT TERM; failed=; \
	echo "== embedded (the other tests run meanwhile, and are shown next)"
meanwhile = ($(2) >"$$out/$(1)" 2>&1 && touch "$$out/$(1).passed")
client = $(call meanwhile,client,cd sdk && $(PYTEST) $(1))
server = $(call meanwhile,server-mode,$(PYTEST) -n logical --server -o cache_dir=.pytest_cache/server)
embedded = $(PYTEST) -n logical $(1) || failed=" embedded"
verdict = \
	for run in $(1); do \
		echo; echo "== $$run"; cat "$$out/$$run"; [ -e "$$out/$$run.passed" ] || failed="$$failed $$run"; \
	done; \
	[ -z "$$failed" ] || { echo "Failed:$$failed"; exit 1; }

quick: .venv/.has-test sdk/.venv/.has-lint
	@$(begin); $(call client,-m "not slow") | $(call embedded,-m "not slow"); $(call verdict,client)

test: .venv/.has-test sdk/.venv/.has-lint
	@$(begin); $(call client) | $(server) | $(call embedded); $(call verdict,client server-mode)

lint: .venv/.has-lint sdk/.venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	cd sdk && $(BIN)/mypy
	@home=$$(mktemp -d) && trap 'rm -rf "$$home"' EXIT && trap 'exit 130' INT TERM; \
	unset $$(env | sed -n 's/^\(SECONDKEY_[A-Z_]*\)=.*/\1/p') DJANGO_SETTINGS_MODULE; \
	export SECONDKEY_HOME="$$home" SECONDKEY_URL=https://secondkey.example.com; \
	run() { echo "$$*"; "$$@"; }; \
	run $(BIN)/mypy && \
	run $(BIN)/lint-imports --no-logo && \
	run $(BIN)/python manage.py makemigrations --check --dry-run && \
	run $(BIN)/python manage.py check --deploy --fail-level WARNING

$(BIN)/pip:
	@$(PYTHON) $(NEW_ENOUGH) 2>/dev/null || { \
		echo "Secondkey needs Python 3.11 or later, and found $$($(PYTHON) --version 2>/dev/null || echo none)."; \
		echo "Install one, or name it: make demo PYTHON=/path/to/python3.12"; exit 1; } >&2
	@$(PYTHON) -m venv .venv || { \
		echo "Could not create .venv. On Debian and Ubuntu, install python3-venv first."; exit 1; } >&2

# Each extra includes all that the demo needs.
.venv/.has-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing what \`make $*\` needs into .venv. This happens once."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.$(if $(filter-out demo,$*),[$*])'
	@touch $@ .venv/.has-demo

# The client has an environment of its own: the OpenAI Agents SDK and the server both have a package named `agents`.
sdk/.venv/.has-lint: sdk/pyproject.toml sdk/constraints.txt | $(BIN)/pip
	@echo "Installing what the client's checks need into sdk/.venv. This happens once."
	@$(BIN)/python -m venv sdk/.venv
	@cd sdk && $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[lint]'
	@touch $@
