"""Installs folder X as ``stockfinch.X`` and compiles the Cython modules.

``STOCKFINCH_CHECKED=1`` builds with bounds checks, AddressSanitizer and UBSan, and adds the modules
in fuzz/. It needs GCC; ``make sanitize`` uses it. ``STOCKFINCH_UNOPTIMISED=1`` builds slow code
quickly, for ``make wheel-test``.
"""

import multiprocessing
import os
import re
from pathlib import Path

from Cython import Tempita
from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

FOLDERS = [
    "ext",
    "engine",
    "search",
    "coach",
    "uwi",
    "bots",
    "arena",
    "training",
    "adapters",
    "web",
    "cli",
]
CHECKED = os.environ.get("STOCKFINCH_CHECKED") == "1"
UNOPTIMISED = os.environ.get("STOCKFINCH_UNOPTIMISED") == "1"
# Modules that mostly call Python, and so gain nothing from a slow compilation.
GLUE = ("_board", "_codes", "_packing", "_tables")
QUICKER = ["-g0", "-fno-math-errno", "-fno-wrapv"]
# On Arm, compilers would fuse a multiplication with an addition, and round otherwise than on x86.
SAME_FLOATS = "-ffp-contract=off"
INCLUDE = Path("build/include")
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
# What every member of an enum starts with, which the Python names leave out.
ENUM_PREFIXES = {
    "TaskKind": "DO_",
    "TaskName": "TASK_",
    "Trigger": "ON_",
    "Measure": "OF_",
    "Register": "KEEPS_",
}


def sources(pattern: str, folders: list[str] = FOLDERS) -> list[Path]:
    return sorted(path for folder in folders for path in Path(folder).rglob(pattern))


def folders_up_to(last: str) -> list[str]:
    return FOLDERS[: FOLDERS.index(last) + 1] if last in FOLDERS else FOLDERS


def functions_by_file(pattern: str) -> dict[str, set[str]]:
    paths = sorted(Path().glob(pattern))
    return {
        path.stem: set(re.findall(r"(?m)^cdef .* (\w+)\(", path.read_text("utf-8")))
        for path in paths
    }


def enums_by_name(pattern: str) -> dict[str, dict[str, int]]:
    """The named enums of some files: ``MoveKind.PAY_EGG`` as ``["MOVE_KIND"]["pay-egg"]``."""
    text = "\n".join(path.read_text("utf-8") for path in sorted(Path().glob(pattern)))
    enums = {}
    for name, body in re.findall(r"(?m)^cdef enum (\w+):\n((?:    .*\n|\n)+)", text):
        members, value = {}, -1
        for member, given in re.findall(r"(?m)^    (\w+)(?: = ([^#\n]+))?", body):
            number, _, shift = given.partition("<<")  # any other expression raises
            value = int(number, 0) << int(shift or 0) if given else value + 1
            members[member.removeprefix(ENUM_PREFIXES.get(name, "")).lower().replace("_", "-")] = (
                value
            )
        enums[re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).upper()] = members
    return enums


def mirror(source: Path, text: str) -> Path:
    """Cython resolves ``cimport stockfinch.X`` only against folders of that name."""
    copy = INCLUDE / "stockfinch" / source
    copy.parent.mkdir(parents=True, exist_ok=True)
    for package in copy.parents[: len(source.parts) - 1]:
        if not (package / "__init__.pxd").exists():
            (package / "__init__.pxd").touch()
    # An untouched copy keeps its date, and its dependants are not rebuilt.
    if not copy.exists() or copy.read_text("utf-8") != text:
        copy.write_text(text, "utf-8")
    return copy


def fill_in(template: Path) -> Path:
    helpers = {"functions_by_file": functions_by_file, "enums_by_name": enums_by_name}
    return mirror(template.with_suffix(""), Tempita.sub(template.read_text("utf-8"), **helpers))


def extension(source: Path, file: Path) -> Extension:
    # No -march: vector code is chosen at run time, so a wheel runs on any processor.
    optimisation = "-O0" if UNOPTIMISED else "-O1" if source.stem in GLUE else "-O3"
    flags = [optimisation, *QUICKER, SAME_FLOATS]
    parts = source.with_suffix("").parts
    return Extension(
        ".".join(("stockfinch", *parts)) if parts[0] in FOLDERS else source.stem,
        [file.as_posix()],
        include_dirs=sorted({header.parent.as_posix() for header in sources("*.h")}),
        depends=[header.as_posix() for header in sources("*.h", folders_up_to(parts[0]))],
        extra_compile_args=["-O2", "-g1", "-fno-wrapv", *SANITIZERS] if CHECKED else flags,
        extra_link_args=SANITIZERS if CHECKED else [],
    )


class BuildExtensions(build_ext):
    def build_extension(self, module: Extension) -> None:
        if self.compiler.compiler_type == "msvc":
            module.extra_compile_args = []  # they are GCC's, and MSVC's defaults do as well
        super().build_extension(module)


for declarations in sources("*.pxd"):
    mirror(declarations, declarations.read_text("utf-8"))
generated = {template.with_suffix(""): fill_in(template) for template in sources("*.tp")}
modules = {
    source: source for source in sources("*.pyx", [*FOLDERS, "fuzz"] if CHECKED else FOLDERS)
}
modules |= {source: file for source, file in generated.items() if source.suffix == ".pyx"}
packages = [name for name in find_packages() if name.split(".")[0] in FOLDERS]
setup(
    packages=[f"stockfinch.{name}" for name in packages],
    package_dir={f"stockfinch.{folder}": folder for folder in FOLDERS},
    package_data={"": ["py.typed", "*.pyi", "data/**/*", "static/**/*", "templates/*"]},
    include_package_data=False,
    ext_modules=cythonize(
        [extension(source, file) for source, file in modules.items()],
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
    cmdclass={"build_ext": BuildExtensions},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
