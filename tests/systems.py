"""What a test has to do differently on Windows."""

import os
import shlex
import signal
import subprocess
import sys

import pytest

ON_WINDOWS = sys.platform == "win32"
# For Popen: a terminal of its own, so that Ctrl-C reaches the process and its children alone.
OWN_TERMINAL = (
    {"creationflags": subprocess.CREATE_NO_WINDOW} if ON_WINDOWS else {"start_new_session": True}
)

_PRESS_ON_WINDOWS = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1])), ctypes.WinError()
kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0), ctypes.WinError()
"""


def not_on_windows(reason):
    return pytest.mark.skipif(ON_WINDOWS, reason=reason)


def press_ctrl_c(process):
    if ON_WINDOWS:
        subprocess.run([sys.executable, "-c", _PRESS_ON_WINDOWS, str(process.pid)], check=True)
    else:
        os.killpg(process.pid, signal.SIGINT)


def data_folder_variables(folder):
    """The environment in which this is the user's data folder."""
    return dict.fromkeys(("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(folder))


def pasted(command):
    """The words that a program gets when a printed command is pasted into this system's shell."""
    if not ON_WINDOWS:
        return shlex.split(command)
    echo = f'"{sys.executable}" -X utf8 -c "import sys; print(*sys.argv[1:], sep=chr(10))"'
    return subprocess.check_output(f"{echo} {command}", shell=True, encoding="utf-8").splitlines()
