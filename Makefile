PYTHON ?= python3
# uv from PATH, or else a copy that is fetched into the checkout.
UV := $(or $(shell command -v uv),.tools/bin/uv)
# uv's own search skips a Python in a virtual environment, so our copy is told which one to make
# .venv from. It gets the interpreter's own path: given a shim, it remakes .venv on every command.
PYTHON_IS_NAMED := $(filter-out file,$(origin PYTHON))
IS_FIRST_RUN := $(if $(wildcard .venv),,$(filter .tools/%,$(UV)))
ifneq ($(PYTHON_IS_NAMED)$(IS_FIRST_RUN),)
export UV_PYTHON := $(shell $(PYTHON) -c 'import sys; print(sys.executable)')
endif
export UV_PYTHON_DOWNLOADS ?= never
# Without cached bytecode, every test process would spend seconds compiling Django.
unexport PYTHONDONTWRITEBYTECODE
# `uv run` adds what is missing and removes nothing, so the targets can share one environment.
RUN := $(UV) run --frozen
SITE := $(RUN) --no-dev $(if $(DATABASE_URL)$(REDIS_URL),--all-extras) hunchword
DEV := $(RUN) --all-extras
# Only `static`, `lint` and `format` need Node.
BIOME := npx --yes @biomejs/biome@2.6.11
# The targets are the oldest browsers that docs/playing.md names.
ESBUILD := npx --yes esbuild@0.28.2 static/css/*.css static/js/*.js --bundle --minify \
	--format=iife --target=chrome88,firefox89,ios14.5,safari14.1 --log-level=warning
DJHTML := $(DEV) djhtml --tabwidth 2 --extra-block trans,pluralize,endtrans
# pybabel's options are in pyproject.toml.
PYBABEL := $(DEV) pybabel --quiet
ONE_PER_CORE := -n auto --maxprocesses 8 --dist worksteal
# More workers than a small machine has cores, since many tests wait for a server or a time-out.
SIDE_BY_SIDE := -n 4 --dist worksteal
BENCHMARKS := $(subst /,.,$(basename $(wildcard tests/benchmarks/bench_*.py)))

.PHONY: run admin test test-all test-postgres test-orca lint format static messages bench words

run: | $(UV)
	$(SITE) serve $(ARGS)

admin: | $(UV)
	$(SITE) createsuperuser

test: | $(UV)
	$(DEV) pytest $(ONE_PER_CORE) -m "not slow" $(ARGS)

test-all: | $(UV)
	$(DEV) pytest $(SIDE_BY_SIDE) $(ARGS)

test-postgres: | $(UV)
	$(DEV) python -m tests.system.on_postgres $(ONE_PER_CORE) $(ARGS)

test-orca: | $(UV)
	$(DEV) pytest tests/orca $(ARGS)

lint: | $(UV)
	$(UV) lock --check
	$(DEV) ruff check .
	$(DEV) ruff format --check .
	$(DEV) mypy
	$(DEV) lint-imports
	$(DEV) hunchword makemigrations --check --dry-run
	$(BIOME) ci --error-on-warnings
	@fresh=$$(mktemp -d); trap 'rm -r $$fresh' EXIT; $(ESBUILD) --outdir=$$fresh && \
		diff -rq $$fresh static/built || { echo "static/built is out of date: run make static."; exit 1; }
	$(DJHTML) --check templates
	$(DEV) python tools/check_templates.py templates
	$(PYBABEL) extract
	$(DEV) python tools/catalogues.py

format: | $(UV)
	$(DEV) ruff format .
	$(DJHTML) templates
	$(DEV) ruff check --fix .
	$(BIOME) check --write

static:
	rm -rf static/built
	$(ESBUILD) --outdir=static/built $(ARGS)

messages: | $(UV)
	$(PYBABEL) extract
	@# `init` would empty a catalogue that exists already.
	$(if $(ARGS),test -e locale/$(ARGS)/LC_MESSAGES/django.po || $(PYBABEL) init --locale $(ARGS))
	$(PYBABEL) update
	$(PYBABEL) compile

bench: | $(UV)
	@status=0; for module in $(BENCHMARKS); do \
		echo "== $$module"; $(DEV) python -m $$module || status=1; \
	done; exit $$status

words: | $(UV)
	$(RUN) --group words python -m tools.wordlists $(ARGS)

.tools/bin/uv:
	$(PYTHON) tools/fetch_uv.py
