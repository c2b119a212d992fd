"""Real `gamesite` processes. The tests drive them with the same tools as the benchmarks."""

import socket

from benchmarks.environment import ROOT
from benchmarks.servers import GAMESITE, PASSWORD, Process, Site, wait_for
from benchmarks.visitor import Visitor

__all__ = ["GAMESITE", "PASSWORD", "ROOT", "Process", "Site", "Visitor", "free_port", "wait_for"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])
