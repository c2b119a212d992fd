"""Imports a record: a file with every event of a tournament that was played elsewhere."""

import hashlib
from datetime import timedelta
from io import BytesIO

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.common.jobs.models import UNDER_WAY, Status
from games.common.locks import lock
from games.trains.input import BadInput, TournamentInput
from games.trains.storage import Record, unpacks_within
from games.trains_site.tournaments.knockout import running
from games.trains_site.tournaments.models import RECORD_TITLE, RecordFile, Tournament

SMALL_BYTES = 500_000  # unpacked; up to here, opening takes a fraction of a second
DOUBLE_CLICK = timedelta(minutes=1)  # Long enough for the second upload to arrive.


def open_file(name: str, data: bytes) -> Tournament:
    """Opens a small record at once, and queues a big one. Raises ValidationError."""
    digest = hashlib.sha256(data).hexdigest()
    with lock("records", wait=True):
        recent = Q(status=Status.FINISHED, created__gt=timezone.now() - DOUBLE_CLICK)
        same = Tournament.objects.filter(record_file__digest=digest)
        if duplicate := same.filter(recent | Q(status__in=UNDER_WAY)).first():
            return duplicate
        is_small = unpacks_within(data, SMALL_BYTES)
        tournament = _enter(name, digest, data, Status.RUNNING if is_small else Status.QUEUED)
        if is_small:
            _open_now(tournament)
    return tournament


def _enter(name: str, digest: str, data: bytes, status: Status) -> Tournament:
    try:
        title, rules, seed, notices, game_map, players, cards = Record(name, BytesIO(data)).header
    except BadInput as error:
        raise ValidationError([str(problem) for problem in error.problems]) from error
    with transaction.atomic():
        tournament = Tournament.objects.enter(
            TournamentInput(game_map, players, cards),
            title=title.strip() or RECORD_TITLE.fill(count=len(players)),
            rules=rules,
            seed=seed,
            notices=notices,
            status=status,
        )
        RecordFile.objects.create(tournament=tournament, name=name, digest=digest, data=data)
    return tournament


def _open_now(tournament: Tournament) -> None:
    running.run(tournament.key, tournament.attempt)
    tournament.refresh_from_db()
    if tournament.status == Status.REFUSED:
        problems = tournament.record_file.shown_problems
        tournament.delete()
        raise ValidationError(problems)
