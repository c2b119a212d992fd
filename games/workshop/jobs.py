"""What workers do with bots. A job is one slice, and the row keeps its place.

A try is one game that somebody is watching, so tries have a queue of their own. Judging and
measuring share the cores with all other work. A bot's jobs of one kind go one at a time.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from msgspec import msgpack

from games.common.jobs import CORES, Job, Kind, Queue
from games.common.jobs.models import UNDER_WAY, Status, Task
from games.workshop import editing
from games.workshop.access import is_switched_off
from games.workshop.models import Bot, Run, Version
from games.workshop.preparing import build_sandbox


def judge(key: str) -> None:
    Version.work_on(_judge, key=key)


def run(key: str) -> None:
    Run.work_on(_run, key=key)


def _judge(version: Version) -> None:
    if not (bot := _runnable_bot(version, version.bot_id)):
        return
    build_sandbox(version, bot.exercise.image)
    verdict = bot.exercise.judge(version.program, version.verdict, version.pulse())
    has_passed = bot.exercise.goals[0].name in verdict.reached
    version.report(
        verdict_data=msgpack.encode(verdict),
        has_passed=has_passed,
        status=Status.FINISHED if verdict.is_final else Status.RUNNING,
    )
    if has_passed and not version.has_passed:
        editing.passed.send(Bot, bot=bot)


def _run(run: Run) -> None:
    version = Version.objects.filter(pk=run.version_id).first()
    if not (version and (bot := _runnable_bot(run, run.bot_id))):
        return
    build_sandbox(run, bot.exercise.image)
    trial = bot.exercise.trials[run.kind]
    outcome = trial.step(version.program, run.options, run.outcome, run.pulse())
    with transaction.atomic():
        Bot.objects.select_for_update().filter(pk=bot.pk).first()  # First, as editing does.
        run.report(
            outcome_data=msgpack.encode(outcome),
            status=Status.FINISHED if outcome.is_final else Status.RUNNING,
        )
        if outcome.score is not None:
            same = bot.versions.filter(source=version.source, helpers=version.helpers)
            same.update(score=outcome.score)


def _runnable_bot(task: Task, bot_id: str) -> Bot | None:
    if is_switched_off():
        task.update_if(task.is_ours, status=Status.CANCELLED)
        return None
    return Bot.objects.filter(pk=bot_id).first()


def _pending(tasks: QuerySet[Any]) -> Iterator[Job]:
    """Each bot's newest, which is the one that its author is waiting for."""
    tasks = tasks.filter(status__in=UNDER_WAY).order_by("pk").only("key", "bot")
    newest = {
        task.bot_id: task.job()._replace(room=task.room, person=task.visitor or task.bot_id)
        for task in tasks.annotate(room=F("bot__room_id"), visitor=F("bot__visitor"))
    }
    return iter(newest.values())


def _runs(kind: Run.Kind) -> Iterator[Job]:
    return _pending(Run.objects.filter(kind=kind))


KINDS = [
    Kind("judge", CORES, judge, lambda: _pending(Version.objects.all())),
    Kind("try", Queue("tries", at_once=2), run, partial(_runs, Run.Kind.TRY)),
    Kind("measure", CORES, run, partial(_runs, Run.Kind.MEASURE)),
]
