PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile

.PHONY: install demo lint test test-full bench dumps check

install: $(INSTALLED)

$(INSTALLED): pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements-dev.txt
	touch $@

demo: install
	$(BIN)/sampling-graph generate "Why is the sky blue?" --temperature 0.7 --top-p 0.9 --seed 1

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

test: lint
	$(PYTEST) -m "not full"

test-full: lint
	$(PYTEST)

bench: install
	$(BIN)/sampling-graph bench

dumps: install
	$(BIN)/sampling-graph dump --jobs 2

check: install
	$(BIN)/sampling-graph check --jobs 2
