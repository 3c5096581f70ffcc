"""A program in a real pseudo-terminal. POSIX only."""

import os
import re
import select
import struct
import subprocess
import time

_ESCAPES = re.compile(r"\x1b(\[[0-9;?<>=$]*[A-Za-z]|\][^\x07\x1b]*(\x07|\x1b\\))")


class Terminal:
    def __init__(self, command, env=None, size=(80, 24)):
        import fcntl
        import pty
        import termios

        self._fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        env = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")} | (env or {})
        self.raw = b""
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=child,
            stdout=child,
            stderr=child,
            env=env | {"TERM": "xterm-256color"},
            start_new_session=True,
        )
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()

    @property
    def text(self):
        """All that was painted since the last `send`."""
        return _ESCAPES.sub("", self.raw.decode("utf-8", "replace"))

    def read(self, seconds):
        if select.select([self._fd], [], [], seconds)[0]:
            try:
                self.raw += os.read(self._fd, 1 << 16)
            except OSError:
                time.sleep(min(seconds, 0.01))

    def idle(self, seconds):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)

    def expect(self, pattern, patience=30):
        end = time.monotonic() + patience
        while not (found := re.search(pattern, self.text)):
            assert time.monotonic() < end, f"no {pattern!r} in {self.text[-3000:]!r}"
            self.read(0.05)
        return found

    def send(self, keys):
        self.raw = b""
        os.write(self._fd, keys.encode(errors="surrogateescape"))

    def quit(self):
        self.send("\x11")
        while self.process.poll() is None:
            self.read(0.01)
        return self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        if self._fd is not None:
            os.close(self._fd)
            self._fd = None
