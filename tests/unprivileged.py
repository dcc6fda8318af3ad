"""Runs Python where permissions count, even if the tests are run by root."""

import os
import shutil
import subprocess
import sys

import pytest


def python(*words, typed=""):
    prefix = []
    if sys.platform == "win32":
        pytest.skip("a folder cannot be made read-only with chmod")
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root ignores permissions, and setpriv is not on PATH")
        prefix = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"]
    command = [*prefix, sys.executable, *map(str, words)]
    result = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120)
    if result.stderr.startswith("setpriv:"):
        pytest.skip(result.stderr)
    return result
