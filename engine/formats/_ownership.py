"""The one way to write a file that holds someone's work.

One process at a time owns a file, by a lock beside it that the system drops if the process dies.
The owner replaces the file in one step, and only while it holds what the owner last saw there.
A folder is owned through the file that makes it what it is, such as a run's checkpoint.
"""

import contextlib
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, Self

from stockfinch.engine._errors import InputError, cause_of
from stockfinch.engine.formats._patience import FOR_A_READER, patiently

# Long enough for any one save. Whoever holds a file for longer means to keep it.
SAVE_SECONDS = 5.0
_SWEEP_SECONDS = 0.5
_POLL_SECONDS = 0.005

_LOCK_NAME = re.compile(r"\.stockfinch-[0-9a-f]{16}\.lock")
# Version 0.1.0 named its drafts for a process and a thread.
_OLD_DRAFT_NAME = re.compile(r"\.[0-9]+-[0-9]{9,}\.tmp")
_NOTHING = ""  # the digest of a file that is missing or empty


class InUseError(InputError):
    """Another process owns the file."""


class OwnedFile:
    """Owned until it is closed. Every failure is an ``InputError`` that names the path."""

    def __init__(self, path: str | os.PathLike[str], wait: float = _SWEEP_SECONDS) -> None:
        """Wait up to ``wait`` seconds for another owner to finish. The file need not exist."""
        self.path = Path(path)
        self._known = {_NOTHING}
        self._lock: _Lock | None = None
        with _refusals(self.path, "written"):
            # A pipe or a device is only written to. It is nobody's, and cannot be replaced.
            if self.path.is_file() or not self.path.exists():
                self._target = Path(os.path.realpath(path))
                self._lock = _Lock(_lock_path(self._target), wait)

    def adopt(self, content: bytes) -> None:
        """Say what the owner has read from the file, and so may replace."""
        self._known = {_digest_of(content)}

    def check(self) -> None:
        """Raise unless the file is missing, empty, or as the owner last adopted or wrote it."""
        with _refusals(self.path, "read"):
            if self._digest() in {_NOTHING, *self._known}:
                return
        if self._known == {_NOTHING}:
            raise InputError(f"{self.path}: exists already; choose another name")
        raise InputError(f"{self.path}: was changed by another program, and is left as it is")

    def write(self, content: bytes) -> None:
        """Replace what the owner knows to be there, and nothing else."""
        self.check()
        digest = _digest_of(content)
        self._known.add(digest)  # after Ctrl-C, either may be there
        self.overwrite(content)
        self._known = {digest}

    def overwrite(self, content: bytes) -> None:
        """Replace whatever is there. The file holds all of the old content, or all of the new."""
        with _refusals(self.path, "written"):
            if self._lock is None:
                self.path.write_bytes(content)
                return
            target, draft = self._target, self._lock.draft
            if target.exists() and not os.access(target, os.W_OK):
                raise InputError(f"{self.path}: cannot be written: it is read-only")
            try:
                _write_draft(draft, content, target.stat().st_mode if target.exists() else None)
                patiently(lambda: draft.replace(target), FOR_A_READER)
            finally:
                draft.unlink(missing_ok=True)

    def close(self) -> None:
        if self._lock:
            self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _digest(self) -> str:
        if self._lock is None or not self._target.exists():
            return _NOTHING
        with self._target.open("rb") as file:
            return _digest_in(file)


def replace_file(path: str | os.PathLike[str], content: bytes) -> None:
    """For a file that the user has asked to have replaced, or that can be made again."""
    with OwnedFile(path, SAVE_SECONDS) as file:
        file.overwrite(content)


def delete_file(path: Path) -> None:
    """Wait for a save that is under way. A link is deleted, and not what it leads to."""
    with _refusals(path, "deleted"):
        lock = _Lock(_lock_path(path), SAVE_SECONDS)
        try:
            patiently(path.unlink, FOR_A_READER)
        finally:
            lock.release()


def own_folder(key: Path, user: str) -> OwnedFile:
    """Make the folder of ``key`` if need be, and own it as a ``user``, such as a "tournament"."""
    folder = key.parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise InputError(f"{folder}: cannot be used as a folder: {cause_of(error)}") from None
    sweep(folder)
    try:
        return OwnedFile(key)
    except InUseError:
        raise InUseError(f"{folder}: another {user} is running in this folder") from None


def check_vacant(folder: Path, patterns: Iterable[str], user: str) -> None:
    """Refuse a folder in which a new ``user`` would replace someone else's files."""
    found = (path for pattern in patterns for path in folder.glob(pattern))
    if taken := next((path for path in found if not path.is_file() or path.stat().st_size), None):
        raise InputError(
            f"{folder}: has no {user} to go on with, and a new one would replace "
            f"{taken.relative_to(folder)}; choose another folder"
        )


def is_in_use(path: Path) -> bool:
    try:
        OwnedFile(path, wait=0).close()
    except InputError as error:
        return isinstance(error, InUseError)
    return False


def sweep(folder: Path) -> None:
    """Remove the locks and drafts that killed processes have left here."""
    for path in folder.glob(".*"):
        with contextlib.suppress(OSError):  # a live owner's lock raises one
            if _LOCK_NAME.fullmatch(path.name):
                _Lock(path, wait=0).release()
            elif _OLD_DRAFT_NAME.fullmatch(path.name):
                path.unlink()


class _Lock:
    """Its draft is the holder's alone, so a draft that is found there was abandoned."""

    def __init__(self, path: Path, wait: float) -> None:
        from filelock import FileLock, Timeout  # slow to import, and an engine never needs it

        path.parent.stat()  # filelock would make a folder that is missing
        self.draft = path.with_suffix(".tmp")
        self._path = path
        self._lock = FileLock(path, thread_local=False)
        try:
            self._lock.acquire(timeout=wait, poll_interval=_POLL_SECONDS)
        except Timeout:
            raise BlockingIOError from None
        self.draft.unlink(missing_ok=True)

    def release(self) -> None:
        # On Windows filelock removes its own file. Elsewhere the holder may: whoever has opened
        # it meanwhile sees that it is gone, and starts again.
        if self._lock.is_locked and sys.platform != "win32":
            with contextlib.suppress(OSError):
                self._path.unlink()
        self._lock.release()


@contextlib.contextmanager
def _refusals(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except BlockingIOError:
        raise InUseError(f"{path}: is in use by another Stockfinch") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: cannot be {verb}: {cause_of(error)}") from None


def _digest_of(content: bytes) -> str:
    return _digest_in(io.BytesIO(content))


def _digest_in(file: io.BufferedIOBase) -> str:
    import hashlib  # slow to import, and the engine starts without it

    digest = hashlib.file_digest(file, "sha256").hexdigest()
    return _NOTHING if digest == hashlib.sha256().hexdigest() else digest


def _lock_path(target: Path) -> Path:
    """Of one length, however long the name, and alike where letter case does not matter."""
    digest = _digest_of(os.fsencode(target.name.casefold()))
    return target.with_name(f".stockfinch-{digest[:16]}.lock")


def _write_draft(draft: Path, content: bytes, mode: int | None) -> None:
    def fill(file: BinaryIO) -> None:
        if mode is not None and sys.platform != "win32":
            os.fchmod(file.fileno(), mode)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())

    if sys.platform == "linux":
        # On most file systems a draft needs no name until it is whole, so a kill leaves nothing.
        with (
            contextlib.suppress(OSError),
            os.fdopen(os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb") as file,
        ):
            fill(file)
            # Only when it is given a descriptor does Python have the link followed.
            os.link(f"/proc/self/fd/{file.fileno()}", draft, src_dir_fd=file.fileno())
            return
    with draft.open("xb") as file:
        fill(file)
