#!/usr/bin/env bash
# As near to MSVC as Linux gets: Clang with MSVC's macros, types and dialect, on MinGW's C headers.
source "$(dirname "$0")/common.sh"
need_debian clang
need_tools
need_wine

# MinGW's headers would hide Clang's attributes, without which it has no intrinsics. They also put
# two of their own where MSVC's dialect allows none.
cat >"$WORK/prelude.h" <<END
#include <intrin.h>
#include <_mingw.h>
#undef __attribute__
#undef __MINGW_ATTRIB_NORETURN
#undef __MINGW_ATTRIB_DEPRECATED
#define __MINGW_ATTRIB_NORETURN
#define __MINGW_ATTRIB_DEPRECATED
END
like_msvc=(
    clang --target=x86_64-pc-windows-msvc -idirafter /usr/x86_64-w64-mingw32/include
    -D__{SSE3,SSSE3,SSE4_1,SSE4_2,AVX,AVX2,BMI,AVX512F,AVX512BW}__ # MSVC declares them all
    -ffreestanding -include "$WORK/prelude.h"
    -Isearch/net -Iext/state -Itraining -I"$WORK/windows/python/include"
)

"${like_msvc[@]}" -O2 -mno-stack-arg-probe -include _kernels.h \
    -c tests/platforms/kernel_digests.c -o "$WORK/like-msvc.obj"
x86_64-w64-mingw32-gcc "$WORK/like-msvc.obj" -o "$WORK/like-msvc.exe"
agrees portable wine "$WORK/like-msvc.exe"
agrees avx2 wine "$WORK/like-msvc.exe"

# The modules must do without the extensions that Clang allows and MSVC does not.
enter_copy "$WORK/source"
uv run --quiet --no-project --python "$WORK/tools/bin/python" --with Cython --with setuptools \
    python setup.py --quiet egg_info >/dev/null
mapfile -t modules < <(find build/cython -name '*.c')
"${like_msvc[@]}" -fsyntax-only -Werror={gnu,vla,pointer-arith,microsoft-enum-value} \
    -Werror=implicit-function-declaration "${modules[@]}"
echo "${#modules[@]} modules compile"
