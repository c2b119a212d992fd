"""The worker's policy, with a simulated clock."""

from collections import Counter
from random import Random

import pytest

from games.common.jobs import Job
from games.common.jobs.sharing import SLICE_SECONDS, SPARE_PLACES, Running, charge, choose

TICK = 0.1


def job(room, person=""):
    return Job(f"{room}/{person}", (), print, room, person)


def simulate(lengths, places, seconds):
    """Each job is asked for without end. Yields those that run in each tick."""
    running, usage = [], {}
    for _ in range(round(seconds / TICK)):
        running = [each for each in running if each.seconds < lengths[each.job]]
        while chosen := choose(lengths, running, usage, places):
            running.append(Running(chosen, 0))
        yield (jobs := [each.job for each in running])
        usage = charge(usage, jobs, TICK)
        running = [Running(each.job, each.seconds + TICK) for each in running]


@pytest.mark.parametrize("seed", range(8))
def test_rooms_get_equal_time_and_so_do_the_people_in_one(seed):
    random = Random(seed)
    sizes = [random.randint(1, 5) for _ in range(3)]
    jobs = [job(room, str(n)) for room, size in enumerate(sizes) for n in range(size)]
    lengths = {each: random.uniform(0.2, 1.2) for each in jobs}
    places = random.randint(1, 4)
    ticks = list(simulate(lengths, places, 200))
    assert {len(tick) for tick in ticks} == {places}
    used = Counter(each for tick in ticks for each in tick)
    for room, size in enumerate(sizes):
        own = [used[each] for each in jobs if each.room == room]
        assert sum(own) == pytest.approx(used.total() / 3, rel=0.2)
        assert own == pytest.approx([sum(own) / size] * size, rel=0.5)


def test_a_round_gets_half_of_its_rooms_time_however_many_students_are_measuring():
    lengths = dict.fromkeys([job(1), *(job(1, str(n)) for n in range(30))], 1)
    used = Counter(each for tick in simulate(lengths, 2, 60) for each in tick)
    assert used[job(1)] == pytest.approx(used.total() / 2, rel=0.1)


def test_everyone_gets_a_first_slice_before_anyone_a_second():
    lengths = dict.fromkeys((job(1, str(n)) for n in range(30)), 0.95)
    assert {each for tick in simulate(lengths, 2, 15) for each in tick} == set(lengths)


@pytest.mark.parametrize("other", [job(2), job(1, "Ann")])
def test_a_job_that_overruns_keeps_out_only_its_owner(other):
    slow, waiting = job(1), [job(1), other]
    assert choose(waiting, [Running(slow, SLICE_SECONDS / 2)], {}, 1) is None
    assert choose(waiting, [Running(slow, SLICE_SECONDS)], {}, 1) == other
    assert choose([slow], [Running(slow, 3600)], {}, 1) is None


def test_slow_jobs_take_only_so_many_spare_places():
    lengths = {job(room): 30 for room in range(20)}
    assert max(map(len, simulate(lengths, 2, 60))) == 2 + SPARE_PLACES


def test_time_that_was_used_long_ago_is_forgotten():
    usage = charge({}, [job(1, "Ann")], 60)
    assert charge(charge(usage, [], 3600), [], 1) == {}
