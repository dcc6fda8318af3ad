"""A program and all that it starts, which end together, and end when this process does."""

import contextlib
import os
import signal
import subprocess
import sys
from typing import Any

_PIPES: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

if sys.platform == "win32":
    import ctypes
    import struct
    from ctypes import wintypes

    _EXTENDED_LIMIT_INFORMATION = 9
    _KILL_ON_JOB_CLOSE = 0x2000
    _LIMIT_FLAGS_OFFSET = 16
    _LIMITS_BYTES = 144 if struct.calcsize("P") == 8 else 112

    class ProcessGroup:
        """A job object. Windows ends its processes when its only handle closes, as at exit."""

        def __init__(self) -> None:
            self._kernel = ctypes.WinDLL("kernel32")
            self._kernel.CreateJobObjectW.restype = wintypes.HANDLE
            self._job = wintypes.HANDLE(self._kernel.CreateJobObjectW(None, None))
            limits = ctypes.create_string_buffer(_LIMITS_BYTES)
            struct.pack_into("I", limits, _LIMIT_FLAGS_OFFSET, _KILL_ON_JOB_CLOSE)
            self._kernel.SetInformationJobObject(
                self._job, _EXTENDED_LIMIT_INFORMATION, limits, _LIMITS_BYTES
            )

        def start(self, words: list[str]) -> subprocess.Popen[bytes]:
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
            process: Any = subprocess.Popen(words, bufsize=0, creationflags=flags, **_PIPES)
            self._kernel.AssignProcessToJobObject(self._job, wintypes.HANDLE(process._handle))
            return process

        def kill(self) -> None:
            self._kernel.CloseHandle(self._job)

else:
    # The second read ends only when this process dies, however it dies. The program may have
    # left for a group of its own, as "timeout" and "setsid" do.
    _GUARD = 'trap "" HUP INT TERM; read -r pid && read -r _; kill -s KILL -- ${pid:+-$pid} 0'

    class ProcessGroup:
        """Its leader is a shell that kills the group when its pipe from this process closes."""

        def __init__(self) -> None:
            self._guard = subprocess.Popen(
                ["/bin/sh", "-c", _GUARD],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                process_group=0,
            )
            self._groups = [self._guard.pid]

        def start(self, words: list[str]) -> subprocess.Popen[bytes]:
            process = subprocess.Popen(words, bufsize=0, process_group=self._guard.pid, **_PIPES)
            self._groups.append(process.pid)
            assert self._guard.stdin
            self._guard.stdin.write(b"%d\n" % process.pid)
            return process

        def kill(self) -> None:
            for group in self._groups:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(group, signal.SIGKILL)
            self._guard.communicate()
