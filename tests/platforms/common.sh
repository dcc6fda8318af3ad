# shellcheck shell=bash
# What the scripts beside this one share. They run on Debian or Ubuntu, on x86-64.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
WORK=$PWD/build/platforms
mkdir -p "$WORK"

refuse() {
    echo "$*" >&2
    exit 1
}

need_debian() {
    command -v apt-get >/dev/null || refuse "This check needs Debian or Ubuntu, for: $*"
    dpkg --status "$@" &>/dev/null && return
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

# need_conda FOLDER PACKAGE...
need_conda() {
    [[ -d $1 ]] && return
    command -v micromamba >/dev/null ||
        refuse "This check installs from conda-forge, and needs micromamba on PATH." \
            "See https://mamba.readthedocs.io for how to get it."
    micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
}

# Its Python builds for the one in Wine, and so has the same version.
need_tools() {
    need_conda "$WORK/tools" python=3.12 uv actionlint shellcheck
    PATH=$PATH:$WORK/tools/bin
}

# Builds happen in a copy, to leave the checkout's own alone. Its build/ is kept between runs.
enter_copy() {
    mkdir -p "$1/build"
    find "$1" -mindepth 1 -maxdepth 1 ! -name build -exec rm -rf {} +
    rm -rf "$1"/build/lib.*/stockfinch/*/{*.py,*/*.py}
    git ls-files -z --cached --others --exclude-standard |
        tar --create --null --ignore-failed-read --files-from - | tar --extract --directory "$1"
    cd "$1"
}

need_wine() {
    need_debian wine wine64 gcc-mingw-w64-x86-64-win32
    need_conda "$WORK/windows/python" --platform win-64 python=3.12
    export WINEPREFIX=$WORK/windows/prefix WINEDEBUG=-all
    # NumPy needs more of the C library than Wine has, so it gets Microsoft's. Wine's WMI crashes,
    # and Python does without it.
    export WINEDLLOVERRIDES="ucrtbase=native,builtin;wbemprox=disabled;winedbg.exe=disabled"
    export WINEPATH="Z:$WORK/windows/python;Z:$WORK/windows/python/Library/bin"
    trap 'wineserver --kill || true' EXIT
    wine winecfg -v win10
}

# agrees KERNEL COMMAND...: a build of kernel_digests.c gives this machine's portable answers.
agrees() {
    gcc -O2 -Isearch/net tests/platforms/kernel_digests.c -o "$WORK/digests"
    "$WORK/digests" portable >"$WORK/digests.txt"
    "${@:2}" "$1" | diff --strip-trailing-cr "$WORK/digests.txt" -
    echo "$1 agrees on $(wc -l <"$WORK/digests.txt") nets: ${*:2}"
}
