PYTHON ?= python3
BIN := .venv/bin
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: run test bench sweep forms examples pictures icons bundle windows pins setup setup-dev

run: setup
	@$(BIN)/beachhead

test: setup-dev
	@$(BIN)/python tools/check.py

bench: setup-dev
	@$(BIN)/python -m benchmarks $(if $(DATA),--data "$(DATA)") $(ONLY)

sweep: setup-dev
	@$(BIN)/python tools/sweep.py

forms: setup-dev
	@$(BIN)/python tools/forms.py

examples: setup-dev
	@$(BIN)/python tools/examples.py

pictures: setup-dev
	@$(BIN)/python tools/screenshots.py

icons: setup-dev
	@$(BIN)/python packaging/icons.py

bundle: setup-dev
	@$(BIN)/python packaging/bundle.py

windows: setup-dev
	@$(BIN)/python packaging/under_wine.py $(ONLY)

pins: setup-dev
	$(PIN) pyproject.toml --extra dev -o requirements-dev.txt
	$(PIN) pyproject.toml -c requirements-dev.txt -o requirements.txt
	$(PIN) packaging/requirements.in -c requirements-dev.txt -o packaging/requirements.txt

setup:
	@$(PYTHON) tools/bootstrap.py requirements.txt

setup-dev:
	@$(PYTHON) tools/bootstrap.py requirements-dev.txt
