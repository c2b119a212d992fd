"""Adapts a bot contest to a room."""

from collections.abc import Iterator, Sequence
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.shortcuts import get_object_or_404

from games.classrooms.activity import Activity
from games.classrooms.models import Round, Student
from games.classrooms.ranking import leaderboard, ranked
from games.common.jobs.models import UNDER_WAY
from games.common.live.signals import signal
from games.common.pages import Request
from games.trains_site.contests import projector, rounds, scores
from games.trains_site.contests.forms import RoundForm
from games.trains_site.contests.hosting import bench_of, bot_of, rounds_topic
from games.trains_site.contests.models import ContestRound, Entry
from games.trains_site.tournaments.league import running as leagues
from games.trains_site.tournaments.league import timing
from games.trains_site.tournaments.models import Tournament
from games.workshop.access import is_switched_off
from games.workshop.bench import editor_context
from games.workshop.models import SWITCHED_OFF, Bot


class Contest(Activity):
    slug = "trains"
    title = "Trains contest"
    summary = "Students write bots in the browser, and leagues rank them. The room lasts a term."
    templates = "trains_site/contests"
    stands_alone = True

    @classmethod
    def why_unavailable(cls) -> str:
        return SWITCHED_OFF if is_switched_off() else ""

    @property
    def current_games(self) -> QuerySet[Tournament]:
        return self._tournaments.filter(contest__round__number=self.room.round_number)

    @property
    def _tournaments(self) -> QuerySet[Tournament]:
        return Tournament.objects.filter(room=self.room)

    def new_round_form(self, request: Request, data: QueryDict | None) -> forms.Form:
        return RoundForm(request.visitor, data, initial=self.options)

    def start_round(self, new_round: Round, chosen: dict[str, Any]) -> None:
        rounds.start(new_round, chosen)
        # A seed that was kept would give every round the same deals.
        self.options.update({name: chosen[name] for name in RoundForm.base_fields} | {"seed": None})
        signal(rounds_topic(self.room))

    def is_round_over(self) -> bool:
        for run in self.current_games.filter(status__in=UNDER_WAY, deadline__isnull=False):
            if timing.is_time_up(run) and run.deals_played:  # However busy the workers are.
                leagues.advance(run.key, run.attempt)
        return not any(each.is_under_way for each in self.current_games)

    def end_round(self) -> None:
        number = self.room.round_number
        rounds.end(ContestRound.objects.get(round__room=self.room, round__number=number))
        signal(rounds_topic(self.room))

    def progress(self) -> str:
        return "".join(map(projector.version, self.current_games))

    def game_of(self, student: Student) -> Bot:
        return bot_of(student)

    def game_context(self, request: Request, game: Bot) -> dict[str, Any]:
        student = get_object_or_404(self.room.students, visitor=request.visitor)
        return editor_context(request, bench_of(student))

    def add_latecomer(self, student: Student) -> None:
        """The entries are frozen."""

    def update_student(self, old_visitor: str, student: Student) -> None:
        signal(bot_of(student).topic)

    def remove_student(self, student: Student) -> None:
        signal(bot_of(student).topic)

    def delete_games(self) -> None:
        for tournament in self._tournaments:
            tournament.remove()
        signal(rounds_topic(self.room))

    def scene(self, students: Sequence[Student]) -> str:
        return "trains_site/contests/room.html"

    def projector_context(self, students: Sequence[Student]) -> dict[str, Any]:
        entries, shown = rounds.entries_of(self.room), scores.scored_rounds(self.room)
        shown = shown[-scores.ROUNDS_SHOWN :]
        history = ranked(scores.history(shown, students), lambda r: (-r.latest,)) if shown else []
        everyone, tournament = self.room.shows_everyone, self.current_games.first()
        in_order = sorted(students, key=lambda student: student.name.casefold())
        return projector.standings_context(tournament, everyone) | {
            "students": [(student, entries.get(student.pk)) for student in in_order],
            "entered": len(entries),
            "tournament": tournament,
            "watched": tournament if self.room.is_playing else None,
            **projector.refresh_context(tournament),
            "shown_rounds": shown,
            "history": leaderboard(history, lambda row: row.latest, everyone=everyone),
        }

    def points(self, round_number: int) -> dict[str, float]:
        entries = Entry.objects.filter(
            round__round__room=self.room, round__round__number=round_number, score__isnull=False
        )
        found = entries.exclude(student=None).values_list("student__visitor", "score")
        return {visitor: 2 * (score or 0) for visitor, score in found}

    def results(self) -> Iterator[Sequence[object]]:
        return scores.grades(self.room)
