PYTHON ?= python3
BIN := .venv/bin

.PHONY: games test lint bench generated

games: .venv/has-pnp
	$(BIN)/pnp build $(dir $(wildcard data/*/game.yaml)) --out out $(FLAGS)

test: .venv/has-dev
	$(BIN)/pytest -q -n auto

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/has-bench
	$(BIN)/python -m bench

# Files that are written from the source. A test fails if a schema or the page of codes is out of date.
generated: .venv/has-dev
	$(BIN)/python tools/make_schemas.py
	$(BIN)/python tools/make_checks_page.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-pnp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/has-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

.venv/has-bench: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[bench]'
	touch $@
