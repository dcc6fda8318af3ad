#!/usr/bin/env bash
# Builds a Windows wheel with MinGW, and tests it in Wine. Any arguments go to pytest.
source "$(dirname "$0")/common.sh"
need_tools
need_wine
python=$WORK/windows/python
venv="$WORK/windows/a venv"
enter_copy "$WORK/source"

cat >build/mingw.cfg <<END
[build_ext]
include_dirs = $python/include
library_dirs = $python/libs
libraries = python312 ucrt
END
# GCC cannot align Windows' stack for AVX, so it must not count on that.
DIST_EXTRA_CONFIG=build/mingw.cfg CC=x86_64-w64-mingw32-gcc \
    CFLAGS="-DNDEBUG -Wa,-muse-unaligned-vector-move" \
    LDSHARED="x86_64-w64-mingw32-gcc -shared -static-libgcc" \
    _PYTHON_HOST_PLATFORM=win-amd64 SETUPTOOLS_EXT_SUFFIX=.cp312-win_amd64.pyd \
    uv build --quiet --wheel --python "$WORK/tools/bin/python"

# Libraries written in Rust, such as pydantic's, need one function that Wine 8 lacks.
x86_64-w64-mingw32-gcc -shared -x c - -o "$python/bcryptprimitives.dll" <<END
#include <windows.h>
#include <ntsecapi.h>
BOOL ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
END

# Wine's Python wants pipes for its standard streams.
in_wine() { true | wine "$@" 2>&1 | cat; }
[[ -d $venv ]] || in_wine "$python/python.exe" -m venv "$venv"
uv pip install --quiet --python "$WORK/tools/bin/python" --python-platform windows \
    --target "$venv/Lib/site-packages" --requirements pyproject.toml --extra dev
# Wine 8 lacks this too, and shutil then copies in another way.
echo "import _winapi; vars(_winapi).pop('CopyFile2', None)" >"$venv/Lib/site-packages/wine.pth"
in_wine "$venv/Scripts/python.exe" -m pip install --quiet --no-index --no-deps --force-reinstall \
    dist/*-win_amd64.whl

(($#)) || set -- tests/platforms/main_jobs.py tests
# Dask's own scheduler and workers spin for ever in Wine.
in_wine "$venv/Scripts/python.exe" -m pytest -q -rfEs --ignore tests/arena/test_cluster.py "$@"
