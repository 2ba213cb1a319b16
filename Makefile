VERSION := $(shell cat .python-version)
PYTHON ?= python$(VERSION)
BIN := .venv/bin
PAIRED := book/intro.py $(wildcard book/chapters/*.py)

.DELETE_ON_ERROR:
.PHONY: book test verify lint sync bench bench-full recorded

# Pass options on with ARGS, as in: make book ARGS="--source vaers"
book: .venv/installed
	$(BIN)/noteprobe build $(ARGS)

test: .venv/installed
	$(BIN)/pytest $(ARGS)

# The tests that are too slow for every change.
verify: .venv/installed
	$(BIN)/pytest -m slow $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Bring each chapter's .py and .ipynb into step, from whichever was saved last.
sync: .venv/installed
	$(BIN)/jupytext --quiet --sync $(PAIRED)
	$(BIN)/python scripts/settings_table.py

# Rewrite book/recorded from the corpora and labelled sets in NOTEPROBE_DATA.
recorded: .venv/installed
	$(BIN)/python scripts/record.py
	$(BIN)/python scripts/record_reading.py
	$(BIN)/python scripts/record_sepsis.py

bench: .venv/installed
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[bench]"
	$(BIN)/python benchmarks/book.py
	$(BIN)/python benchmarks/stages.py
	$(BIN)/python benchmarks/whole.py 0.01 0.1
	$(BIN)/python benchmarks/reading.py
	$(BIN)/python benchmarks/embedding.py
	$(BIN)/python benchmarks/patterns.py

# About 45 minutes on two cores.
bench-full: .venv/installed
	$(BIN)/python benchmarks/whole.py 1

.venv/pyvenv.cfg: .python-version
	@$(PYTHON) -V | grep -qF "Python $(VERSION)." || \
		{ echo "This needs Python $(VERSION). Install it, or name it: make PYTHON=..." >&2; exit 1; }
	$(PYTHON) -m venv --clear .venv

.venv/installed: .venv/pyvenv.cfg pyproject.toml constraints.txt
	$(BIN)/python scripts/install_gensim.py
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
