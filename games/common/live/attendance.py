"""Keeps `presence` in step with the sockets that one process holds."""

import asyncio
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from typing import NoReturn

from django.db import Error, connection

from games.common.live import presence
from games.common.live.presence import Visit

LOOK_SECONDS = 0.5


async def keep(connected: Collection[Visit]) -> NoReturn:
    """`connected` changes as sockets come and go."""
    loop, thread = asyncio.get_running_loop(), ThreadPoolExecutor(max_workers=1)
    before: set[Visit] = set()
    next_roll_call, was_down = 0.0, True
    while True:
        now, here = time.monotonic(), set(connected)
        if is_roll_call := now >= next_roll_call:
            next_roll_call = now + presence.CHECK_IN_EVERY.total_seconds()
        if is_roll_call or here - before:
            visits = here if is_roll_call else here - before
            was_down = not await loop.run_in_executor(thread, _store, visits, was_down)
        before = here
        await asyncio.sleep(LOOK_SECONDS)


def _store(visits: Collection[Visit], was_down: bool) -> bool:
    """Whether the database was reached."""
    try:
        if was_down:
            presence.resume()
        presence.check_in(visits)
        presence.check_out_the_silent()
    except Error:
        connection.close()  # Requests report the outage, and the next roll call makes up for it.
        return False
    return True
