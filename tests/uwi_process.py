"""The real engine process, driven by raw lines so that the tests do not lean on the client."""

import queue
import subprocess
import sys
import threading

ENGINE = [sys.executable, "-m", "stockfinch.cli", "uwi"]
PATIENCE = 60


def converse(script, command=ENGINE):
    """Pipe a whole script in, and return the lines that come out."""
    data = script if isinstance(script, bytes) else "\n".join([*script, ""]).encode()
    done = subprocess.run(command, input=data, capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().splitlines()


def without_info(lines):
    return [line for line in lines if not line.startswith("info ")]


class RawEngine:
    def __init__(self, command=ENGINE):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._lines = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line.decode().rstrip("\n"))

    def send(self, *lines):
        self.process.stdin.write("\n".join([*lines, ""]).encode())
        self.process.stdin.flush()

    def until(self, word):
        """Every line up to the first that begins with a word, that one included."""
        lines = [self._lines.get(timeout=PATIENCE)]
        while lines[-1].split()[0] != word:
            lines.append(self._lines.get(timeout=PATIENCE))
        return lines

    def ask(self, *lines):
        """The replies to commands that do not search."""
        self.send(*lines, "isready")
        return self.until("readyok")[:-1]

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self._reader.join()
        self.process.__exit__(*exception)
