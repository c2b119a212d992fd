"""A contest's round: freezing the entries into a tournament, and taking its scores back."""

from datetime import timedelta
from typing import Any

from django.db.models import F, OuterRef, Subquery
from django.utils import timezone

from games.classrooms.models import Room, Round
from games.common.jobs.models import Status
from games.common.refusal import Refusal
from games.trains.dealer import new_seed
from games.trains.input import BadInput, Entrant, TournamentInput
from games.trains_site.contests.forms import MAX_DEALS
from games.trains_site.contests.models import ContestRound, Entry
from games.trains_site.maps.advice import too_small_for
from games.trains_site.tournaments.league.running import queue_league
from games.trains_site.tournaments.models import Format, Tournament
from games.trains_site.tournaments.strategies import STUDENTS_BOT
from games.workshop.access import is_switched_off
from games.workshop.models import SWITCHED_OFF, Bot, Version

HOUSE_BOTS = ("Buy-Now", "Hold-10", "Planner", "Surveyor")

Figures = dict[str, tuple[float, float | None, float | None, int]]  # An Entry's, by key.


def entries_of(room: Room) -> dict[int, Version]:
    """Each student's last version that passed, by the student's id."""
    passed = Version.objects.filter(bot=OuterRef("pk"), has_passed=True).values("pk")
    latest = Bot.objects.filter(student_link__student__room=room).values_list(Subquery(passed[:1]))
    found = Version.objects.filter(pk__in=latest).annotate(
        student_id=F("bot__student_link__student")
    )
    return {version.student_id: version for version in found}


def start(new_round: Round, chosen: dict[str, Any]) -> None:
    """`chosen` is the data of a RoundForm. Raises Refusal."""
    if is_switched_off():
        raise Refusal(SWITCHED_OFF)
    room = new_round.room
    entries = entries_of(room)
    students = {
        student: entries[student.pk]
        for student in room.students_as_shown()
        if student.pk in entries
    }
    house_bots = HOUSE_BOTS if chosen["house_bots"] else ()
    keys = _keys([*(student.name for student in students), *house_bots])
    players = tuple(map(Entrant, keys, [*(STUDENTS_BOT for _ in students), *house_bots]))
    if not students:
        raise Refusal("Nobody has a working entry yet. Students save a version, and it must pass.")
    if len(players) < 2:
        raise Refusal("A round needs two bots. Add the house bots, or wait for another entry.")
    tournament = _enter(
        TournamentInput(chosen["game_map"], players, None),
        chosen,
        title=f"Bot contest, round {new_round.number}",
        room=room,
    )
    _pin(list(students.values()))
    contest = ContestRound.objects.create(round=new_round, tournament=tournament)
    Entry.objects.bulk_create(
        Entry(round=contest, student=student, key=key, version_number=version.number)
        for key, (student, version) in zip(keys, students.items(), strict=False)
    )


def end(contest: ContestRound) -> None:
    """A round that is cancelled, or has failed, gives no scores."""
    if not (tournament := contest.tournament):
        return
    tournament.cancel()
    tournament.refresh_from_db()
    if tournament.status == Status.FINISHED:
        score = _league_figures if tournament.is_league else _knock_out_figures
        figures = score(tournament)
        entries = list(contest.entries.all())
        for entry in entries:
            entry.score, entry.low, entry.high, entry.ejections = figures[entry.key]
        Entry.objects.bulk_update(entries, ["score", "low", "high", "ejections"])


def retry(room: Room) -> None:
    """Plays on with the latest round, if it failed through our fault. Raises Refusal."""
    if is_switched_off():
        raise Refusal(SWITCHED_OFF)
    with room.changing():
        latest = Tournament.objects.filter(room=room, contest__round__number=room.round_number)
        if failed := latest.filter(status=Status.FAILED).first():
            failed.resume()
            room.is_playing = True


def _pin(played: list[Version]) -> None:
    """Keeps the versions that the latest round plays, however many are saved after them."""
    Version.objects.filter(bot__in=[each.bot_id for each in played], is_pinned=True).update(
        is_pinned=False
    )
    Version.objects.filter(pk__in=[each.pk for each in played]).update(is_pinned=True)


def _keys(names: list[str]) -> list[str]:
    """They sort as the names do, since that orders the players who tie in a knock-out."""
    in_order = sorted(range(len(names)), key=names.__getitem__)
    return [f"#{in_order.index(index) + 1:03}" for index in range(len(names))]


def _enter(inputs: TournamentInput, chosen: dict[str, Any], **options: object) -> Tournament:
    seed = new_seed() if chosen["seed"] is None else chosen["seed"]
    if chosen["format"] == Format.KNOCK_OUT:
        if problem := too_small_for(len(inputs.players), inputs.map):
            raise Refusal(problem)
        return Tournament.objects.enter(inputs, seed=seed, **options)
    if chosen["minutes"]:
        options["deadline"] = timezone.now() + timedelta(minutes=chosen["minutes"])
    try:
        return queue_league(inputs, chosen["deals"] or MAX_DEALS, seed, **options)
    except BadInput as error:
        raise Refusal(str(error)) from None


def _league_figures(tournament: Tournament) -> Figures:
    return {e.key: (e.score, e.low, e.high, e.totals.ejections) for e in tournament.entrants.all()}


def _knock_out_figures(tournament: Tournament) -> Figures:
    """As in a league, a score is the share of the others that a bot beat."""
    standings = list(tournament.standings.all())
    last = len(standings) + 1
    places = [each.place or last for each in standings]
    figures: Figures = {}
    for standing, own in zip(standings, places, strict=True):
        beaten = sum(own < place for place in places) + (places.count(own) - 1) / 2
        score = round(beaten / (len(places) - 1), 4) if standing.place else 0
        figures[standing.key] = score, None, None, int(standing.ejection is not None)
    return figures
