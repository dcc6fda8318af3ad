#!/usr/bin/env bash
# The main jobs, with Python and every dependency at the oldest version that pyproject.toml allows.
# Any arguments go to pytest.
source "$(dirname "$0")/common.sh"
need_tools
need_conda "$WORK/floors/python" python=3.11
python=$WORK/floors/python/bin/python
enter_copy "$WORK/floors/source"

# Exact pins, because a resolver would quietly rise above floors that do not fit together.
"$python" >build/floors.txt <<'END'
import tomllib

with open("pyproject.toml", "rb") as file:
    settings = tomllib.load(file)
extras = settings["project"]["optional-dependencies"]
del extras["dev"]
needs = settings["build-system"]["requires"] + settings["project"]["dependencies"]
for need in sum(extras.values(), needs):
    assert ">=" in need, f"{need} has no floor"
    print(need.replace(">=", "=="))
END
uv pip install --quiet --python "$python" --requirements build/floors.txt \
    httpx playwright psutil pytest
uv pip install --quiet --python "$python" --no-build-isolation --no-deps --reinstall .

# After the main jobs come the tests of the libraries that those use little or not at all.
(($#)) || set -- tests/platforms/main_jobs.py \
    tests/adapters/test_{openspiel,pettingzoo}.py tests/arena/test_{cluster,statistics}.py \
    tests/cli/test_play_terminal.py tests/engine/test_{encodings,files,ownership}.py \
    tests/training/test_train.py tests/web/test_{api,page_access,page_games}.py
"$python" -m pytest -q -rfEs "$@"
