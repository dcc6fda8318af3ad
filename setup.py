"""Installs folder X as ``stockfinch.X`` and compiles the Cython modules.

``STOCKFINCH_CHECKED=1`` builds with bounds checks, AddressSanitizer and UBSan, and adds the modules
in fuzz/. It needs GCC; ``make sanitize`` uses it. ``STOCKFINCH_UNOPTIMISED=1`` builds slow code
quickly, for ``make wheel-test``.
"""

import multiprocessing
import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

FOLDERS = ["ext", "engine", "search", "uwi", "bots", "arena", "training", "adapters", "web", "cli"]
CHECKED = os.environ.get("STOCKFINCH_CHECKED") == "1"
OPTIMISATION = "-O0" if os.environ.get("STOCKFINCH_UNOPTIMISED") == "1" else "-O3"
INCLUDE = Path("build/include")
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


def mirror_declarations() -> None:
    """Cython resolves ``cimport stockfinch.X`` only against folders of that name."""
    for folder in FOLDERS:
        mirror = INCLUDE / "stockfinch" / folder
        mirror.mkdir(parents=True, exist_ok=True)
        if not (mirror / "__init__.pxd").exists():
            (mirror / "__init__.pxd").touch()
        for source in Path(folder).glob("*.pxd"):
            copy = mirror / source.name
            # An untouched copy keeps its date, and its dependants are not rebuilt.
            if not copy.exists() or copy.read_bytes() != source.read_bytes():
                copy.write_bytes(source.read_bytes())


def extension(source: Path) -> Extension:
    # No -march: vector code is chosen at run time, so a wheel runs on any processor.
    flags = ["/O2"] if sys.platform == "win32" else [OPTIMISATION, "-g0", "-fno-math-errno"]
    package = f"stockfinch.{source.parent.name}." if source.parent.name in FOLDERS else ""
    return Extension(
        package + source.stem,
        [source.as_posix()],
        include_dirs=["ext", "search", "training"],
        depends=[header.as_posix() for header in Path().glob("*/*.h")],
        extra_compile_args=["-O2", "-g1", "-fno-wrapv", *SANITIZERS] if CHECKED else flags,
        extra_link_args=SANITIZERS if CHECKED else [],
    )


mirror_declarations()
compiled = [*FOLDERS, "fuzz"] if CHECKED else FOLDERS
packages = [name for name in find_packages() if name.split(".")[0] in FOLDERS]
setup(
    packages=[f"stockfinch.{name}" for name in packages],
    package_dir={f"stockfinch.{folder}": folder for folder in FOLDERS},
    package_data={"": ["py.typed", "*.pyi", "data/*", "static/**/*", "templates/*"]},
    include_package_data=False,
    ext_modules=cythonize(
        [extension(source) for name in compiled for source in sorted(Path(name).glob("*.pyx"))],
        build_dir="build/cython-checked" if CHECKED else "build/cython",
        include_path=[str(INCLUDE)],
        # Where a worker process is spawned rather than forked, it would run this file again.
        nthreads=os.cpu_count() if multiprocessing.get_start_method() == "fork" else 0,
        compiler_directives={
            "language_level": 3,
            "boundscheck": CHECKED,
            "initializedcheck": CHECKED,
            "show_performance_hints": not CHECKED,
            "wraparound": False,
            "cdivision": True,
            "auto_pickle": False,
        },
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
