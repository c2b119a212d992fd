"""Where a server and its clients meet."""

import socket

LOOPBACK = "127.0.0.1"


def port(text: str) -> int:
    """Raises ValueError. argparse names this function when it refuses a value."""
    if not 0 <= int(text) <= 65_535:
        raise ValueError(text)
    return int(text)


def host(text: str) -> str:
    """Raises ValueError for a name that could not even be looked up, such as `a..b`."""
    return text.encode("idna").decode()


def listen(address: str, number: int) -> socket.socket:
    """Raises OSError."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    return socket.create_server((address, number), family=family, backlog=socket.SOMAXCONN)
