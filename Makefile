PYTHON ?= python3
BIN := .venv/bin
FOLDERS := ext engine search uwi bots arena training adapters web cli
COMPILED := $(wildcard */*.pyx */*.pxd */*.h)

.PHONY: serve play test lint install schemas

serve: install
	$(BIN)/stockfinch serve

play: install
	$(BIN)/stockfinch play

test: .venv/dev-installed install
	$(BIN)/pytest -q -n auto

lint: .venv/dev-installed build/typing/stockfinch
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/cython-lint $(wildcard */*.pyx */*.pxd)
	$(BIN)/mypy

schemas: install
	$(BIN)/python -m stockfinch.web._api_schemas docs/schemas

install: .venv/installed

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml setup.py $(COMPILED) | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev-installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed

# mypy follows imports between folders only under the names that they are installed by.
build/typing/stockfinch:
	mkdir -p $@
	for folder in $(FOLDERS); do ln -s ../../../$$folder $@/$$folder; done
