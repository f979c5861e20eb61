PYTHON ?= python3
# uv from PATH, or else a copy that is fetched into the checkout.
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --frozen

.PHONY: run test lint format words

run: | $(UV)
	$(RUN) --no-dev hunchword serve $(ARGS)

test: | $(UV)
	$(RUN) --all-extras pytest $(ARGS)

lint: | $(UV)
	$(UV) lock --check
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) --all-extras mypy
	$(RUN) lint-imports
	$(RUN) hunchword makemigrations --check --dry-run

format: | $(UV)
	$(RUN) ruff format .
	$(RUN) ruff check --fix .

words: | $(UV)
	$(RUN) python -m puzzles.shipped.build

.tools/bin/uv:
	$(PYTHON) -m pip install --quiet --target .tools uv \
		|| ($(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv)
