# `make play`, `make serve` and `make test` first set up .venv and build, if that is needed.

# The first Python that is new enough. Choose another with `make PYTHON=...`.
PYTHON ?= $(shell for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
BIN := .venv/bin
FOLDERS := ext engine search coach uwi bots arena training adapters web cli
sources = $(foreach kind,$(1),$(wildcard $(FOLDERS:=/*.$(kind)) $(FOLDERS:=/*/*.$(kind))))
BUILD_INPUTS := pyproject.toml setup.py search/features/_blocks.py $(call sources,pyx pxd h tp)
# An editable install leaves no bytecode, without which the engine starts slowly.
COMPILE_PYTHON := $(BIN)/python -m compileall -q $(FOLDERS)
BIOME := npx --yes @biomejs/biome@2.6.11

GAMES ?= 1000000
FUZZ_SECONDS ?= 120
FUZZ_BYTES ?= 16384
RELEASE := 15a29e7
# Python is not built with AddressSanitizer, so its runtime has to be loaded first.
CHECKED_PYTHON = PYTHONPATH=build/checked/lib:tests \
	ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0:quarantine_size_mb=16 \
	LD_PRELOAD="$(PRELOAD) $$(gcc -print-file-name=libasan.so) $$(gcc -print-file-name=libstdc++.so)" \
	$(BIN)/python

.PHONY: serve play test lint wheel-test sanitize fuzz checked-build compare-release schemas install

serve: install
	$(BIN)/stockfinch serve

play: install
	$(BIN)/stockfinch play

test: .venv/dev-installed
	$(BIN)/pytest -q -n auto --dist worksteal -rs

# A misconfigured mypy passes everything, so it must also catch a fault planted across folders.
lint: .venv/dev-installed build/typing/stockfinch
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(CURDIR)/$(BIN):$$PATH" cython-lint $(call sources,pyx pxd) fuzz/*.pyx
	$(BIOME) ci --error-on-warnings --colors=off
	$(BIN)/mypy
	echo 'from stockfinch.engine import Game; Game(players="two")' > build/planted.py
	$(BIN)/mypy --shadow-file build/typing/stockfinch/cli/__main__.py build/planted.py \
		| grep -q '__main__.py:1: error: .*arg-type'

# `build` makes the sdist, and then the wheel from that sdist.
wheel-test: .venv/dev-installed
	elsewhere=$$(mktemp -d) && trap 'rm -rf "$$elsewhere"' EXIT \
		&& STOCKFINCH_UNOPTIMISED=1 $(BIN)/python -m build --quiet --outdir "$$elsewhere/dist" \
		&& $(BIN)/python -m venv "$$elsewhere" \
		&& "$$elsewhere/bin/pip" install --quiet --disable-pip-version-check --no-compile \
			"$$elsewhere"/dist/*.whl \
		&& "$$elsewhere/bin/python" .ci/check_installed.py

sanitize: checked-build
	$(CHECKED_PYTHON) fuzz/soak.py $(GAMES)

# AddressSanitizer has coverage hooks too. Unless libFuzzer's come first, it fuzzes blind.
fuzz: PRELOAD = build/libfuzzer.so
fuzz: checked-build build/libfuzzer.so
	for target in position record protocol; do \
		$(CHECKED_PYTHON) fuzz/fuzz_parsers.py $$target build/fuzz/$$target \
			-max_total_time=$(FUZZ_SECONDS) -timeout=60 -max_len=$(FUZZ_BYTES) \
			-print_final_stats=1 -artifact_prefix=build/fuzz/$$target- || exit; \
	done

build/libfuzzer.so: | checked-build
	$(BIN)/pip install --quiet --disable-pip-version-check atheris
	gcc -shared -o $@ -Wl,--whole-archive .venv/lib/*/site-packages/libclang_rt.fuzzer_no_main.a \
		-Wl,--no-whole-archive -l:libstdc++.so.6 -lm

checked-build: .venv/dev-installed
	STOCKFINCH_CHECKED=1 CC=gcc $(BIN)/python setup.py --quiet \
		build --build-base build/checked --build-lib build/checked/lib

compare-release: .venv/dev-installed build/release/.venv/dev-installed
	$(BIN)/python tests/release/compare.py build/release/.venv/bin/python
	$(BIN)/python benchmarks/release_speed.py build/release/.venv/bin/python

build/release/.venv/dev-installed:
	mkdir -p build/release
	git archive $(RELEASE) | tar -x -C build/release
	$(MAKE) -C build/release .venv/dev-installed

schemas: install
	$(BIN)/python -m stockfinch.web.api._schemas docs/schemas

install: .venv/installed

$(BIN)/pip:
	$(or $(PYTHON),$(error Stockfinch needs Python 3.11 or newer)) -m venv .venv

.venv/installed: $(BUILD_INPUTS) | $(BIN)/pip
	@echo "Building Stockfinch. This takes a minute or two, and only happens once."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	$(COMPILE_PYTHON)
	touch $@

.venv/dev-installed: $(BUILD_INPUTS) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	$(COMPILE_PYTHON)
	touch $@ .venv/installed

# mypy follows imports between folders only under the names that they are installed by.
build/typing/stockfinch:
	mkdir -p $@
	for folder in $(FOLDERS); do ln -s ../../../$$folder $@/$$folder; done

# Other systems, processors, browsers and versions. See docs/platforms.md.
include $(wildcard tests/platforms/*.mk)
