"""How often watchers may poll, so that a crowd of them leaves the server time for saves."""

import heapq
import threading

_POLLS_A_SECOND = 50
_SHORTEST_PAUSE, _LONGEST_PAUSE = 1.0, 5.0


class Crowd:
    """The watchers of every game, each known only by when it is due to poll again."""

    def __init__(self) -> None:
        self._due: list[float] = []
        self._lock = threading.Lock()

    def pause_after_poll(self, now: float) -> float:
        """The seconds that a watcher who polls `now` should wait before its next poll."""
        with self._lock:
            while self._due and self._due[0] <= now:
                heapq.heappop(self._due)
            fair_share = (len(self._due) + 1) / _POLLS_A_SECOND
            pause = round(min(max(fair_share, _SHORTEST_PAUSE), _LONGEST_PAUSE), 1)
            heapq.heappush(self._due, now + pause)
        return pause
