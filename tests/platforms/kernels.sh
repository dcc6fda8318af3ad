#!/usr/bin/env bash
# Under qemu: Arm's kernels agree with the reference, and no x86 is given one that it cannot run.
source "$(dirname "$0")/common.sh"
need_debian qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross clang

# Linux builds with GCC, and macOS with Clang.
arguments=(-static -O3 -Wall -Werror -Isearch/net tests/platforms/kernel_digests.c)
aarch64-linux-gnu-gcc "${arguments[@]}" -o "$WORK/arm-gcc"
clang --target=aarch64-linux-gnu "${arguments[@]}" -o "$WORK/arm-clang"
for program in "$WORK"/arm-{gcc,clang}; do
    agrees portable qemu-aarch64 "$program"
    agrees neon qemu-aarch64 "$program"
done

clang "${arguments[@]}" -o "$WORK/x86-clang"
for case in max:avx2 Nehalem:portable max,-avx2:portable max,-bmi1:portable max,-xsave:portable; do
    processor=${case%:*},-avx512f
    chosen=$(qemu-x86_64 -cpu "$processor" "$WORK/x86-clang" | tail -1)
    [[ $chosen == "${case#*:}" ]] || refuse "The processor $processor was given $chosen."
    agrees "$chosen" qemu-x86_64 -cpu "$processor" "$WORK/x86-clang"
done
