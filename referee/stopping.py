"""Makes every polite way of stopping the program run its clean-up, as Ctrl+C does. Private."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_CLEAN_UP_SECONDS = 30


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """The first signal raises KeyboardInterrupt. A second tap must not cut the clean-up short."""
    deaf_until = 0.0

    def interrupt(*_: object) -> None:
        nonlocal deaf_until
        if time.monotonic() > deaf_until:
            deaf_until = time.monotonic() + _CLEAN_UP_SECONDS
            raise KeyboardInterrupt

    is_main = threading.current_thread() is threading.main_thread()
    known = [getattr(signal, name) for name in _NAMES if is_main and hasattr(signal, name)]
    # One that is ignored, as under nohup, stays ignored.
    heeded = [each for each in known if signal.getsignal(each) is not signal.SIG_IGN]
    before = {each: signal.signal(each, interrupt) for each in heeded}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
