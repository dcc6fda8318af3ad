#!/usr/bin/env bash
# As near to MSVC as Linux gets: Clang with MSVC's macros, types and dialect, on MinGW's C headers.
source "$(dirname "$0")/common.sh"
need_debian clang
need_tools
need_wine

like_msvc=(
    clang --target=x86_64-pc-windows-msvc -idirafter /usr/x86_64-w64-mingw32/include
    # Declare every intrinsic, as MSVC does, before MinGW's headers hide Clang's attributes.
    -D__{SSE3,SSSE3,SSE4_1,SSE4_2,AVX,AVX2,BMI,AVX512F,AVX512BW}__ -ffreestanding -include intrin.h
    -D__MINGW_ATTRIB_NORETURN= -D__MINGW_ATTRIB_DEPRECATED=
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
