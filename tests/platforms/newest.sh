#!/usr/bin/env bash
# The tests, on the newest Python that conda-forge has. Any arguments go to pytest.
source "$(dirname "$0")/common.sh"
need_tools
need_conda "$WORK/newest/python" python
python=$WORK/newest/python/bin/python
enter_copy "$WORK/source"

uv pip install --quiet --python "$python" --upgrade --reinstall-package stockfinch '.[dev]'
"$python" --version
(($#)) || set -- tests/platforms/main_jobs.py tests
"$python" -m pytest -q -rfEs "$@"
