"""A contest's round: freezing the entries into a tournament, and taking its scores back."""

from typing import Any

from django.db.models import F, Max, Q

from games.classrooms.models import Pupil, Room, Round
from games.common.forgetting import FORMER_PLAYER
from games.common.names import numbered
from games.common.refusal import Refusal
from games.contests.models import SWITCHED_OFF, ContestRound, Entry, State, Switch, Version
from games.tournaments import leagues, renaming
from games.tournaments.forms.options import KNOCK_OUT
from games.tournaments.models import Status, Tournament
from games.tournaments.strategies import STUDENTS_BOT
from games.trains import league
from games.trains.dealer import new_seed
from games.trains.input import BadInput, Entrant, TournamentInput
from games.trains.map import Destinations
from games.trains.rules import destinations_needed

HOUSE_BOTS = ("Buy-Now", "Hold-10", "Planner", "Surveyor")

Figures = dict[str, tuple[float, float | None, float | None, int]]  # An Entry's, by name.


def entries_of(room: Room) -> dict[int, Version]:
    """Each student's last version that passed, by the student's id."""
    passed = Version.objects.filter(bot__pupil__room=room, state=State.ACCEPTED)
    latest = passed.order_by().values("bot").annotate(last=Max("pk")).values("last")
    found = Version.objects.filter(pk__in=latest).annotate(pupil_id=F("bot__pupil"))
    return {version.pupil_id: version for version in found}


def start(new_round: Round, chosen: dict[str, Any]) -> None:
    """`chosen` is the data of a RoundForm. Raises Refusal."""
    if Switch.is_off():
        raise Refusal(SWITCHED_OFF)
    room = new_round.room
    entries = entries_of(room)
    students = {pupil: entries[pupil.pk] for pupil in room.pupils_as_shown() if pupil.pk in entries}
    players = [Entrant(pupil.name, STUDENTS_BOT) for pupil in students]
    for strategy in HOUSE_BOTS if chosen["house_bots"] else ():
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
        sources={pupil.name: version.source for pupil, version in students.items()},
    )
    contest = ContestRound.objects.create(round=new_round, tournament=tournament)
    Entry.objects.bulk_create(
        Entry(round=contest, pupil=pupil, name=pupil.name, version_number=version.number)
        for pupil, version in students.items()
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


def update_names(room: Room, leaving: Pupil | None = None) -> None:
    """Gives the rounds that are over the students' names of today, and none for those who left."""
    names = {pupil.pk: pupil.name for pupil in room.pupils_as_shown() if pupil != leaving}
    over = ContestRound.objects.filter(round__room=room, round__number__lte=room.rounds_ended)
    for contest in over.exclude(tournament=None).prefetch_related("entries"):
        entries = contest.entries.all()
        wanted = {e: names.get(e.pupil_id or 0, f"{FORMER_PLAYER} ({e.pk})") for e in entries}
        changed = [entry for entry in entries if entry.name != wanted[entry]]
        if changed and contest.tournament:
            taken = {name for name, _ in contest.tournament.inputs.players}
            taken -= {entry.name for entry in changed}
            new = {entry.name: numbered(wanted[entry], taken) for entry in changed}
            renaming.rename_players(contest.tournament, new)
            for entry in changed:
                entry.name = new[entry.name]
            Entry.objects.bulk_update(changed, ["name"])


def _enter(inputs: TournamentInput, chosen: dict[str, Any], **options: object) -> Tournament:
    if chosen["format"] == KNOCK_OUT:
        has, needs = len(Destinations(inputs.map)), destinations_needed(len(inputs.players))
        if has < needs:
            raise Refusal(f"This map has {has} destinations, and these bots need {needs}.")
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
