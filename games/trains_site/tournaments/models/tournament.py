from datetime import timedelta
from functools import cached_property
from typing import ClassVar, Protocol, cast
from urllib.parse import urlencode

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from games.classrooms.models import Room
from games.common import jobs
from games.common.ids import ID_LENGTH
from games.common.jobs.models import UNDER_WAY, Status, Task
from games.common.live.signals import signal
from games.common.phrases import Phrase, from_data, phrase, plural, to_data
from games.trains import league
from games.trains.cards import Cards
from games.trains.input import Entrant, TournamentInput, writing
from games.trains.manager import WITHOUT_A_MAP
from games.trains.map import Map
from games.trains.plugins.sandbox import Code
from games.trains.rules import RuleSet
from games.trains.storage import stored_inputs
from games.trains_site.board.models import Drawing
from games.trains_site.tournaments.models.drafts import DraftFile, DraftText
from games.trains_site.tournaments.models.results import Fate
from games.trains_site.tournaments.names import Names

TITLE_LENGTH = 100
SAMPLE_TITLE = phrase("The Grand Tour of North America")
RECORD_TITLE = plural("Record of %(count)s player", "Record of %(count)s players")
RULE_SETS = {"written": phrase("Written rules"), "course-reference": phrase("Course reference")}
UNUSED_DRAWING_LIFETIME = timedelta(days=1)  # A draft's map is in no tournament yet.
RETRIABLE = (Status.FAILED, Status.CANCELLED)


class Format(models.TextChoices):
    KNOCK_OUT = "knockout", phrase("Knock-out")
    LEAGUE = "league", phrase("League")

    def automatic_title(self, players: int) -> Phrase:
        if self == Format.LEAGUE:
            return plural(
                "League of %(count)s player", "League of %(count)s players", count=players
            )
        return plural(
            "Tournament of %(count)s player", "Tournament of %(count)s players", count=players
        )


class Contest(Protocol):
    """What a run that is a contest's round asks of it. The answers are by the player's key."""

    @property
    def title(self) -> str: ...

    def names(self) -> dict[str, str]: ...

    def programs(self) -> dict[str, Code]: ...


class TournamentManager(models.Manager["Tournament"]):
    def get_queryset(self) -> models.QuerySet["Tournament"]:
        # The inputs grow with the tournament, and most pages need none of them.
        return super().get_queryset().defer("map_data", "players_data", "cards_data")

    def enter(self, inputs: TournamentInput, **options: object) -> "Tournament":
        options.setdefault("notices", [to_data(str(notice)) for notice in inputs.notices])
        return self.create(
            map_data=stored_inputs.to_bytes(inputs.map),
            players_data=stored_inputs.to_bytes(inputs.players),
            cards_data=stored_inputs.to_bytes(inputs.cards),
            player_count=len(inputs.players),
            **options,
        )

    def listed(self) -> models.QuerySet["Tournament"]:
        """All but those of contests, which belong to their rooms."""
        return self.filter(room=None).defer("summary")

    def delete_unused_drawings(self) -> None:
        old = Drawing.objects.filter(created__lt=timezone.now() - UNUSED_DRAWING_LIFETIME)
        old.exclude(map_data__in=self.values("map_data")).delete()


class Tournament(Task):
    """A run. `done` and `total` count a league's games, or the tables of a knock-out's round.

    Links use the key. The primary key stays a number, since every standing repeats it.
    """

    format = models.CharField(max_length=10, choices=Format, default=Format.KNOCK_OUT)
    title = models.CharField(max_length=TITLE_LENGTH)
    draft = models.CharField(max_length=ID_LENGTH, blank=True, default="")  # That it was run from.
    is_sample = models.BooleanField(default=False)

    map_data = models.BinaryField()
    players_data = models.BinaryField()
    cards_data = models.BinaryField()
    player_count = models.PositiveIntegerField()
    notices = models.JSONField(default=list)
    rules = models.CharField(max_length=20, choices=RULE_SETS, default="written")
    seed = models.BigIntegerField(null=True)  # Set in shuffled mode.
    room = models.ForeignKey(Room, models.CASCADE, null=True, related_name="+")  # Of a contest.
    contest: Contest  # Only if it has a room: the row that refers to it under this name.

    # Of a league. One that stops early is left with the deals that everyone had played.
    deals = models.PositiveIntegerField(null=True)
    deals_played = models.PositiveIntegerField(default=0)
    started = models.DateTimeField(null=True)  # Its first game. A pause moves this on,
    deadline = models.DateTimeField(null=True)  # and this.
    seconds = models.FloatField(default=0)  # That its games have taken, added up.
    bot_seconds = models.JSONField(default=dict)  # In a contest, by key: seconds and games.

    attempt = models.PositiveIntegerField(default=1)
    # Rises whenever a worker takes a knock-out, and only the one with the latest claim may write.
    claim = models.PositiveIntegerField(default=0)
    round = models.PositiveIntegerField(default=0)

    stop = models.CharField(max_length=30, blank=True)
    destinations = models.PositiveIntegerField(default=0)
    destinations_needed = models.PositiveIntegerField(default=0)
    summary = models.JSONField(default=dict)  # A standings.Summary, so that no page has to count.

    objects: ClassVar[TournamentManager] = TournamentManager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("tournaments:result", args=[self.key])

    @cached_property
    def map(self) -> Map:
        return stored_inputs.map_from_bytes(self.map_data)

    @cached_property
    def cards(self) -> Cards | None:
        return stored_inputs.cards_from_bytes(self.cards_data)

    @cached_property
    def players(self) -> tuple[Entrant, ...]:
        """With keys, as a worker plays and stores them."""
        return stored_inputs.players_from_bytes(self.players_data)

    @cached_property
    def names(self) -> Names:
        return Names(self.contest.names() if self.room_id else {})

    @cached_property
    def inputs(self) -> TournamentInput:
        players = tuple(Entrant(self.names.of(key), strategy) for key, strategy in self.players)
        return TournamentInput(self.map, players, self.cards)

    @property
    def rule_set(self) -> RuleSet:
        return cast(RuleSet, self.rules)

    @property
    def is_league(self) -> bool:
        return self.format == Format.LEAGUE

    @property
    def shown_title(self) -> str:
        """A title that the site gave is stored in English, and shown in each reader's language."""
        automatic = Format(self.format).automatic_title(self.player_count)
        ours = [automatic, RECORD_TITLE.fill(count=self.player_count), SAMPLE_TITLE]
        titles = [self.contest.title] if self.room_id else ours
        return next((title for title in titles if title == self.title), self.title)

    @property
    def chosen_title(self) -> str:
        """Empty if the site gave it: in a form, it would become a user's, in one language."""
        return "" if isinstance(self.shown_title, Phrase) else self.title

    @property
    def shown_notices(self) -> list[str]:
        return [from_data(notice) for notice in self.notices]

    @property
    def is_ours(self) -> models.Q:
        return super().is_ours & models.Q(attempt=self.attempt, claim=self.claim)

    @property
    def can_be_retried(self) -> bool:
        return self.status in RETRIABLE and not self.room_id

    @property
    def had_no_map(self) -> bool:
        return self.stop in WITHOUT_A_MAP

    def cancel(self) -> None:
        """The worker notices at its next heartbeat."""
        self.update_if(models.Q(status__in=UNDER_WAY), status=Status.CANCELLED)

    def remove(self) -> None:
        self.cancel()  # First, so that no worker adds a table during the deletion.
        with transaction.atomic():
            signal(self)
            on_its_map = Tournament.objects.filter(map_data=self.map_data)
            if not on_its_map.exclude(pk=self.pk).exists():
                Drawing.objects.filter(map_data=self.map_data).delete()
            self.delete()
            for model in (DraftFile, DraftText):  # The draft has the same names in it.
                model.objects.filter(draft=self.draft).delete()

    def finish_now(self) -> None:
        """A league then ends with the deals that everyone has played, or else with its first."""
        under_way = models.Q(status__in=UNDER_WAY, format=Format.LEAGUE)
        self.update_if(under_way, deadline=timezone.now())
        jobs.announce()

    def retry(self) -> None:
        """A contest's round is retried from its room, which must take its scores."""
        if self.can_be_retried:
            self.resume()

    def resume(self) -> None:
        """Goes on from the games that it has, with the time that it had left."""
        pause = timezone.now() - self.heartbeat
        self.update_if(
            models.Q(status__in=RETRIABLE),
            started=self.started and self.started + pause,
            deadline=self.deadline and self.deadline + pause,
            status=Status.QUEUED,
            attempt=models.F("attempt") + 1,
            stage="",
            heartbeat=timezone.now(),
        )
        jobs.announce()
        self.refresh_from_db()

    def player_url(self, name: str) -> str:
        # In the query, because a name may be ".." or have a slash in it.
        return f"{self._player_page}?{urlencode({'name': name})}"

    @cached_property
    def _player_page(self) -> str:
        return reverse("tournaments:player", args=[self.key])

    def result(self) -> object:
        """The JSON value that `xmanager` or `xleague` prints."""
        if self.is_league:
            standings = [entrant.standing for entrant in self.entrants.all()]
            return league.to_json(self.seed or 0, self.deals or 0, standings)
        if self.had_no_map:
            return writing.NOT_ENOUGH_DESTINATIONS
        keys = self.standings.values_list("key", flat=True)
        return writing.tournament_result_to_json(
            map(self.names.of, keys.filter(fate=Fate.WON)),
            map(self.names.of, keys.filter(fate=Fate.EJECTED)),
        )
