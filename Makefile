# Each target does its own set-up: a fresh machine needs only Python 3.11+ and make.
PYTHON ?= python3
VENV ?= .venv
# The network tests mostly wait, so more workers than cores pay off.
WORKERS ?= 6

BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock

# Appended, so that a server that is already installed wins.
export PATH := $(PATH):/usr/local/sbin:/usr/sbin:$(CURDIR)/.servers/bin

# The tests start the bot hundreds of times, and compiling it is most of a start.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help demo test compiled-tests lint bench train soak mutate servers lock

help:
	@echo "make demo    play on a local IRC server"
	@echo "make test    lint, types and every test"
	@echo "make lint    lint and types only"
	@echo "make bench   speed and memory on a stock InspIRCd"
	@echo "make soak    many games under abuse (options go in SOAK='...')"
	@echo "make mutate  how many planted faults the quick tests catch (MUTATE='--help')"
	@echo "make lock    pin the newest dependencies in requirements.lock"

demo: $(VENV)/.installed
	@.tools/unpack-servers ngircd
	@$(BIN)/wolfbot demo

test:
	@$(MAKE) --no-print-directory -j3 lint servers compiled-tests
	$(BIN)/python -m pytest -n $(WORKERS) --dist worksteal

# Collecting first compiles the tests once, and not in every worker.
compiled-tests: $(VENV)/.installed-dev
	@$(BIN)/python -m pytest --collect-only -qq >/dev/null || true

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: $(VENV)/.installed-dev servers
	$(BIN)/python -m tests.bench

train: $(VENV)/.installed-dev
	$(BIN)/python -m tests.reading.train

soak: $(VENV)/.installed-dev servers
	$(BIN)/python -m tests.soak $(SOAK)

mutate: $(VENV)/.installed-mutate
	$(BIN)/python -m tests.mutation $(MUTATE)

servers:
	@.tools/unpack-servers ngircd inspircd ircd-hybrid atheme-services anope znc nginx chromium

lock:
	@.tools/lock "$(PYTHON)"

$(BIN)/pip:
	@.tools/create-venv "$(PYTHON)" "$(VENV)"

$(VENV)/.installed: pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Installing wolfbot into $(VENV)"
	@$(INSTALL) -e .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Installing wolfbot and its development tools into $(VENV)"
	@$(INSTALL) -e '.[dev]'
	@touch $@ $(VENV)/.installed

$(VENV)/.installed-mutate: $(VENV)/.installed-dev
	@echo "Installing the mutation tools into $(VENV)"
	@$(INSTALL) -e '.[mutate]'
	@touch $@
