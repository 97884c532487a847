"""The real `referee` command, in a process of its own."""

import re
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, *flags, port=None, command=("-m", "referee"), **popen):
        self._popen = popen
        self.port, self.folder = port or free_port(), Path(folder)
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.folder.with_suffix(".log")
        self._command = [sys.executable, *command, "--port", str(self.port), "--data", str(folder)]
        self._command += flags

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                self._command,
                cwd=ROOT,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self._popen,
            )
        self.wait_for("is at")

    def wait_for(self, pattern):
        deadline = time.monotonic() + 120
        while not (found := re.search(pattern, self.output())):
            assert self.process.poll() is None and time.monotonic() < deadline, self.output()
            time.sleep(0.005)
        return found

    def output(self):
        return self.log.read_text("utf-8", "replace")

    def house_key(self):
        return self.wait_for(r"/join\?key=(\S+)\s")[1]

    def kill(self):
        self.process.kill()
        self.process.wait()
