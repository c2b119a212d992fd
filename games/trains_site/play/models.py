import secrets
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, Self

from django.db import models, transaction

from games.common.matches import models as matches
from games.common.matches.models import Fields, Match
from games.common.matches.seats import Seat
from games.common.processes import Heartbeat
from games.common.refusal import Refusal
from games.sandbox import Source
from games.trains import rules, state
from games.trains.dealer import Dealer
from games.trains.events import Began, Event, Resigned
from games.trains.manager import Table
from games.trains.map import Destination, Map
from games.trains.renaming import renamed
from games.trains.rules import GameConfig, IllegalMove
from games.trains.storage import stored_inputs, stored_table
from games.trains.wording import to_a_person
from games.trains_site.maps.gallery import EUROPE
from games.trains_site.play import bots, playing_out, replying
from games.trains_site.play.daily_deals import RESIGNED, DailyDeal, DailyEntry
from games.trains_site.play.scorecards import Scorecard
from games.workshop.opponents.models import MINE, AgainstBot, Opponent, Stop

_stored_map = lru_cache(maxsize=64)(stored_inputs.map_from_bytes)  # Every request needs its map.


class Game(Match, AgainstBot):
    """A deal and its log. A move and the house bots' replies are saved in one `change`."""

    map_data = models.BinaryField()
    # The shuffle itself and not its seed, since a later Python may shuffle differently.
    deck = models.JSONField()
    destinations = models.JSONField()
    log_data = models.BinaryField(default=b"")  # Its players are "0", "1" and so on, by seat.
    turn_seconds = models.PositiveSmallIntegerField(null=True)  # None for no limit.
    # Positions in the log: the stand-in's moves for people whose time ran out, its moves while
    # it held a person's seat, and the first event after nobody had anything left to decide.
    late_moves = models.JSONField(default=list)
    held_moves = models.JSONField(default=list)
    played_out_from = models.PositiveIntegerField(null=True)
    day = models.DateField(null=True)  # If its deal is a daily one.
    # Whose seat and deal it repeats: a friend's who set a challenge, or the player's own.
    rival = models.ForeignKey(Scorecard, models.SET_NULL, null=True, related_name="attempts")

    stand_in = bots.STAND_IN
    has_secrets = True
    exercise_slug = "trains"

    @classmethod
    def start_against(cls, bot: Opponent, visitor: str, name: str) -> Self:
        seats = [cls.person(name, visitor), bot.seat([name])]
        return cls.start(seats, bot=bot, **deal(EUROPE.map))

    @classmethod
    def person(cls, name: str, visitor: str) -> Seat:
        has_finished_one = cls.objects.filter(members__visitor=visitor, is_over=True).exists()
        return Seat(name, visitor, is_first_game=not has_finished_one)

    @cached_property
    def config(self) -> GameConfig:
        game_map = _stored_map(bytes(self.map_data))
        destinations = tuple(Destination(*pair) for pair in self.destinations)
        on_map = frozenset(game_map.connections)
        return GameConfig(game_map, on_map, tuple(self.deck), destinations, "written")

    @cached_property
    def log(self) -> Sequence[Event]:
        """With the names that the seats have now."""
        events = stored_table.from_bytes(self.log_data).events if self.log_data else ()
        return renamed(events, {str(number): name for number, name in enumerate(self.names)})

    @cached_property
    def position(self) -> state.Game:
        return state.replay(self.log)

    @property
    def resigned(self) -> list[str]:
        return [event.player for event in self.log if isinstance(event, Resigned)]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def turn(self) -> int:
        return self.names.index(self.position.seats[0].name)

    @property
    def is_bots_turn(self) -> bool:
        return not (self.is_waiting or self.is_over) and self.seats[self.turn].bot == MINE

    @property
    def people(self) -> list[str]:
        """The names of those who still make their own moves."""
        return [seat.name for seat in self.seats if not (seat.bot or seat.has_resigned)]

    @property
    def was_finished_by_stand_in(self) -> bool:
        """Whether it built for a person whom everyone else had left."""
        if self.played_out_from is None or len(self.people) != 1:
            return False
        return len(state.replay(self.log[: self.played_out_from]).seats) == 1

    @property
    def allows_rematch(self) -> bool:
        return super().allows_rematch and (not self.bot or self.bot.allows_rematch(self.seats))

    def score_of(self, number: int) -> int | None:
        """None unless that seat's player played to the end."""
        if self.seats[number].left_by or self.was_finished_by_stand_in:
            return None
        return next((s.total for s in self.position.scores if s.player == self.names[number]), None)

    def moves_made_for(self, name: str) -> list[int]:
        """The positions in the log at which the stand-in moved while that person was away."""
        by_stand_in = {*self.late_moves, *self.held_moves}
        return [n for n in bots.positions_of_moves([name], self.log) if n in by_stand_in]

    def scorecard_of(self, visitor: str) -> Scorecard | None:
        """None for a watcher, and until the game is over."""
        if self.is_over and (numbers := self.numbers_of(visitor)):
            return self.scorecards.get_or_create(number=numbers[0])[0]
        return None

    def change(self, **fields: Any) -> None:
        if not (self.day and fields.get("is_over")):
            super().change(**fields)
            return
        with transaction.atomic():
            super().change(**fields)
            score = self.score_of(0)
            DailyEntry.finish(self.pk, self.day, RESIGNED if score is None else score)

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        super().refresh_from_db(*args, **options)
        self._forget_the_log()

    def set_seats(self, seats: Sequence[Seat]) -> None:
        super().set_seats(seats)
        self._forget_the_log()

    def is_replaced(self, seat: Seat) -> bool:
        """Whether a house bot stands in, for a person or for a workshop's bot."""
        return bool(seat.left_by or (seat.bot == MINE and self.bot_stopped))

    def seat_of(self, visitor: str) -> Seat | None:
        """Unlike `seat_owned_by`, this finds no seat that a bot has taken over."""
        return next((seat for seat in self.seats if seat.visitor == visitor), None)

    def move(self, visitor: str, answer: rules.Answer) -> None:
        self.require_turn(visitor)
        try:
            self.change(**self._after(rules.step(self.config, self.position, answer)[0]))
        except IllegalMove as move:
            raise Refusal(to_a_person(move.fault)) from None

    def move_for_late_player(self) -> None:
        bot = bots.recall(self.stand_in, self.config, self.position, self.log)
        answer = bots.decide(bot, self.config, self.position)
        late_moves = [*self.late_moves, len(self.log)]
        events, _ = rules.step(self.config, self.position, answer)
        self.change(late_moves=late_moves, **self._after(events))

    def let_bot_move(self, source: Source, heartbeat: Heartbeat) -> None:
        own = [seat.name for seat in self.seats if seat.bot == MINE]
        table = replying.Table(self.pk, self.config, self.log, own, self._house_bots)
        events, problem = replying.reply(source, table, heartbeat)
        if events:
            self.change(**self._after(events))
        if problem:
            self.stop_bot(Stop.FAILED, problem)

    def without_bot(self) -> Fields:
        return self.play_on()

    def play_on(self) -> Fields:
        return self._after([] if self.log else [Began(tuple(self.names), len(self.deck))])

    def after_resigning(self, number: int) -> Fields:
        return self._after(rules.step(self.config, self.position, Resigned(self.names[number]))[0])

    def carried_over(self, seats: Sequence[Seat]) -> Fields:
        bot = self.bot and self.bot.for_rematch(seats)
        return deal(self.config.map) | {"bot": bot, "turn_seconds": self.turn_seconds}

    @property
    def _house_bots(self) -> dict[str, str]:
        """Their strategies, by name."""
        return {
            seat.name: self.stand_in if seat.bot == MINE else seat.bot
            for seat in self.seats
            if seat.bot and (seat.bot != MINE or self.bot_stopped)
        }

    def _after(self, events: Sequence[Event]) -> Fields:
        """After these events, and then the moves that need no person."""
        position, log = state.replay(events, self.position), [*self.log, *events]
        start, held = len(log), [seat.name for seat in self.seats if seat.left_by]
        position, log = bots.let_bots_move(self.config, position, log, self._house_bots)
        self.position, self.log = playing_out.play_out(
            self.config, position, log, self._house_bots, self.people
        )
        played_out_from = self.played_out_from or (len(log) if len(self.log) > len(log) else None)
        keys = {name: str(number) for number, name in enumerate(self.names)}
        table = Table(1, 1, 1, tuple(keys.values()), renamed(self.log, keys))
        is_over = self.position.phase == "over"
        return {
            "log_data": stored_table.to_bytes(table),
            "is_over": is_over,
            "held_moves": self.held_moves + bots.positions_of_moves(held, self.log, start),
            "played_out_from": played_out_from,
            "winners": [*map(int, table.winners)] if is_over else [],
        }

    def _forget_the_log(self) -> None:
        for cached in ("log", "position"):
            vars(self).pop(cached, None)


class Member(matches.Member):
    game = models.ForeignKey(Game, models.CASCADE, related_name="members")


def deal(game_map: Map) -> Fields:
    config = Dealer(game_map, None, "written", seed=secrets.randbits(128)).config()
    map_data = stored_inputs.to_bytes(game_map)
    return {"map_data": map_data, "deck": config.deck, "destinations": config.destinations}


def same_deal(dealt: Game | DailyDeal) -> Fields:
    return {name: getattr(dealt, name) for name in ("map_data", "deck", "destinations", "day")}
