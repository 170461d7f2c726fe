PYTHON ?= python3
BIN := .venv/bin
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml

.PHONY: run test bench sweep forms examples pins setup setup-dev

run: setup
	@$(BIN)/beachhead

test: setup-dev
	@$(BIN)/python tools/check.py

bench: setup-dev
	@$(BIN)/python -m benchmarks

sweep: setup-dev
	@$(BIN)/python tools/sweep.py

forms: setup-dev
	@$(BIN)/python tools/forms.py

examples: setup-dev
	@$(BIN)/python tools/examples.py

pins: setup-dev
	$(PIN) --extra dev -o requirements-dev.txt
	$(PIN) -c requirements-dev.txt -o requirements.txt

setup:
	@$(PYTHON) tools/bootstrap.py requirements.txt

setup-dev:
	@$(PYTHON) tools/bootstrap.py requirements-dev.txt
