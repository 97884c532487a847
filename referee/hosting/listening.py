"""The listening sockets, and how many connections this computer lets them hold."""

import errno
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from referee.errors import RefereeError
from referee.web.network import LOOPBACK

EVERY_INTERFACE = "0.0.0.0"
_MOST_CONNECTIONS = 4000
_OTHER_FILES = 80
# Windows has no poll(), and its select() takes 512 sockets.
_MOST_ON_WINDOWS = 500
_ROOMY = 2000


def listen(host: str, port: int, is_paired: bool = False) -> socket.socket:
    """A listening socket. A pair of them shares a port: one on loopback, one on every interface.

    macOS and Windows allow such a pair unasked. Linux allows it if both sockets ask.
    """
    with _explained(port):
        reuse_port = is_paired and sys.platform == "linux"
        return socket.create_server((host, port), backlog=1024, reuse_port=reuse_port)


def refuse_if_taken(port: int) -> None:
    """macOS and Windows let one program have loopback while another has every interface.

    A second app would then answer on this computer, and ask nobody for a link.
    """
    for host in (LOOPBACK, EVERY_INTERFACE) if port else ():
        with _explained(port), socket.socket() as probe:
            if sys.platform != "win32":  # There, it would mean sharing the port.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))


def connection_settings() -> dict[str, Any]:
    """For waitress. A browser holds several idle connections, so where few fit, they go soon."""
    limit = _room_for_connections()
    idle_seconds = 30 if limit >= _ROOMY else 2
    return {"connection_limit": limit, "channel_timeout": idle_seconds, "cleanup_interval": 1}


def _room_for_connections() -> int:
    if sys.platform == "win32":
        return _MOST_ON_WINDOWS
    import resource

    # macOS starts a program with room for 256 open files, but lets it ask for more.
    wanted = _MOST_CONNECTIONS + _OTHER_FILES
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        raised = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, ceiling))
            allowed = raised
        return max(allowed - _OTHER_FILES, allowed // 4)
    return _MOST_CONNECTIONS


@contextmanager
def _explained(port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise RefereeError(f"Port {port} cannot be used: {error.strerror}.") from None
        raise RefereeError(
            f"Port {port} is in use. If Spades Referee is already running, use that one: it is at "
            f"http://{LOOPBACK}:{port}/, or by the link that `referee link` prints. "
            f"If not, run this again with --port {port % 65535 + 1}."
        ) from None
