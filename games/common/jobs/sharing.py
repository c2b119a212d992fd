"""Which job goes next. Time is shared between rooms, and within a room between people.

A job is never paused. One that overruns its slice stops keeping others out instead, and the
operating system shares the cores between them.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from games.common.jobs import Job

SLICE_SECONDS = 2  # A job that takes longer has overrun.
SPARE_PLACES = 2  # in each queue. Each costs a child process's memory.
HALF_LIFE_SECONDS = 10  # of the time that counts against a room or a person
FORGOTTEN_SECONDS = 1e-6

Account = tuple[object, ...]
Usage = Mapping[Account, float]  # Seconds, the recent ones counting most.


class Running(NamedTuple):
    job: Job
    seconds: float  # so far


def choose(
    waiting: Iterable[Job], running: Sequence[Running], usage: Usage, places: int
) -> Job | None:
    """The job of a queue to start now, if any. Of equals, it is the first."""
    if len(running) >= places + SPARE_PLACES:
        return None

    def has_a_place(job: Job) -> bool:
        in_its_way = (
            seconds < SLICE_SECONDS or _accounts(other) == _accounts(job)
            for other, seconds in running
        )
        return sum(in_its_way) < places

    # Counting a slice in advance keeps places that are filled together from all going to one.
    expected = Counter(account for job, _ in running for account in _accounts(job))

    def used(job: Job) -> list[float]:
        return [usage.get(each, 0) + expected[each] * SLICE_SECONDS for each in _accounts(job)]

    return min(filter(has_a_place, waiting), key=used, default=None)


def charge(usage: Usage, jobs: Iterable[Job], seconds: float) -> Usage:
    """The usage once these jobs have run for that much longer."""
    fading = 0.5 ** (seconds / HALF_LIFE_SECONDS)
    after = {account: used * fading for account, used in usage.items() if used > FORGOTTEN_SECONDS}
    for job in jobs:
        for account in _accounts(job):
            after[account] = after.get(account, 0) + seconds
    return after


def _accounts(job: Job) -> list[Account]:
    """A room's own work, such as a round, gets as much time as all of its people together."""
    return [(job.room,), (job.room, bool(job.person)), (job.room, bool(job.person), job.person)]
