"""A contest's round: freezing the entries into a tournament, and taking its scores back."""

from typing import Any

from django.db import transaction
from django.db.models import F, Max, Q

from games.classrooms.models import Room, Round
from games.common import jobs
from games.common.forgetting import FORMER_PLAYER
from games.common.locks import lock
from games.common.names import numbered
from games.common.refusal import Refusal
from games.trains import league
from games.trains.dealer import new_seed
from games.trains.input import BadInput, Entrant, TournamentInput
from games.trains_site.contests.models import (
    SWITCHED_OFF,
    ContestRound,
    ContestsDisabled,
    Entry,
    State,
    Version,
)
from games.trains_site.maps.advice import too_small_for
from games.trains_site.tournaments import renaming
from games.trains_site.tournaments.league import running as leagues
from games.trains_site.tournaments.models import Status, Tournament
from games.trains_site.tournaments.strategies import STUDENTS_BOT
from games.trains_site.tournaments.upload.forms.options import KNOCK_OUT

HOUSE_BOTS = ("Buy-Now", "Hold-10", "Planner", "Surveyor")

Figures = dict[str, tuple[float, float | None, float | None, int]]  # An Entry's, by name.


def entries_of(room: Room) -> dict[int, Version]:
    """Each student's last version that passed, by the student's id."""
    passed = Version.objects.filter(bot__student__room=room, state=State.ACCEPTED)
    latest = passed.order_by().values("bot").annotate(last=Max("pk")).values("last")
    found = Version.objects.filter(pk__in=latest).annotate(student_id=F("bot__student"))
    return {version.student_id: version for version in found}


def start(new_round: Round, chosen: dict[str, Any]) -> None:
    """`chosen` is the data of a RoundForm. Raises Refusal."""
    if ContestsDisabled.objects.exists():
        raise Refusal(SWITCHED_OFF)
    room = new_round.room
    entries = entries_of(room)
    students = {
        student: entries[student.pk]
        for student in room.students_as_shown()
        if student.pk in entries
    }
    players = [Entrant(student.name, STUDENTS_BOT) for student in students]
    for strategy in HOUSE_BOTS if chosen["house_bots"] else ():
        # A student may have the name of a house bot.
        players.append(Entrant(numbered(strategy, (each.name for each in players)), strategy))
    if not students:
        raise Refusal("Nobody has a working entry yet. Students save a version, and it must pass.")
    if len(players) < 2:
        raise Refusal("A round needs two bots. Add the house bots, or wait for another entry.")
    tournament = _enter(
        TournamentInput(chosen["game_map"], tuple(players), None),
        chosen,
        title=f"Bot contest, round {new_round.number}",
        hosted_at=room.get_absolute_url(),
        sources={student.name: version.source for student, version in students.items()},
    )
    contest = ContestRound.objects.create(round=new_round, tournament=tournament)
    Entry.objects.bulk_create(
        Entry(round=contest, student=student, name=student.name, version_number=version.number)
        for student, version in students.items()
    )


def end(contest: ContestRound) -> None:
    """A round that is cancelled, or has failed, gives no scores."""
    if not (tournament := contest.tournament):
        return
    tournament.cancel()
    tournament.update_if(Q(), sources={})
    tournament.refresh_from_db()
    if tournament.status == Status.FINISHED:
        figures = (
            _league_figures(tournament) if tournament.deals else _knock_out_figures(tournament)
        )
        entries = list(contest.entries.all())
        for entry in entries:
            entry.score, entry.low, entry.high, entry.ejections = figures[entry.name]
        Entry.objects.bulk_update(entries, ["score", "low", "high", "ejections"])


def note_new_names(room: Room) -> None:
    """Asks a worker for `update_names`, since a term has thousands of replays."""
    ContestRound.objects.filter(round__room=room).update(renames_due=F("renames_due") + 1)
    jobs.announce()


def update_names(contest_id: int) -> None:
    """Gives a round that is over the students' names of today, and none for those who have left."""
    with lock("names in contests", wait=True):
        rows = ContestRound.objects.filter(pk=contest_id)
        for contest in rows.select_related("round__room", "tournament"):
            entries = list(contest.entries.all())
            names = _new_names(contest, entries)
            with transaction.atomic():
                exists = rows.update(renames_due=F("renames_due") - contest.renames_due)
                if not (exists and names):
                    return
                if contest.tournament:
                    renaming.rename_players(contest.tournament, names)
                for entry in entries:
                    if entry.name in names:
                        entry.name = names[entry.name]
                        entry.save(update_fields=["name"])  # SQLite's files then lose the old one.


def _new_names(contest: ContestRound, entries: list[Entry]) -> dict[str, str]:
    """By the old name, for those that change."""
    today = {student.pk: student.name for student in contest.round.room.students_as_shown()}
    players = contest.tournament.inputs.players if contest.tournament else ()
    taken = [name for name, strategy in players if strategy != STUDENTS_BOT]
    names = {}
    for entry in entries:
        names[entry.name] = numbered(today.get(entry.student_id or 0, FORMER_PLAYER), taken)
        taken.append(names[entry.name])
    return {old: new for old, new in names.items() if old != new}


def _enter(inputs: TournamentInput, chosen: dict[str, Any], **options: object) -> Tournament:
    if chosen["format"] == KNOCK_OUT:
        if problem := too_small_for(len(inputs.players), inputs.map):
            raise Refusal(problem)
        return Tournament.objects.enter(inputs, seed=new_seed(), **options)
    try:
        return leagues.enter(inputs, chosen["deals"] or league.DEALS, new_seed(), **options)
    except BadInput as error:
        raise Refusal(str(error)) from None


def _league_figures(tournament: Tournament) -> Figures:
    return {e.name: (e.score, e.low, e.high, e.totals.ejections) for e in tournament.entrants.all()}


def _knock_out_figures(tournament: Tournament) -> Figures:
    """As in a league, a score is the share of the others that a bot beat."""
    standings = list(tournament.standings.all())
    last = len(standings) + 1
    places = [each.place or last for each in standings]
    figures: Figures = {}
    for standing, own in zip(standings, places, strict=True):
        beaten = sum(own < place for place in places) + (places.count(own) - 1) / 2
        score = round(beaten / (len(places) - 1), 4) if standing.place else 0
        figures[standing.name] = score, None, None, int(standing.ejection is not None)
    return figures
