"""A bot's replies. Somebody is waiting for each, so they have a queue of their own."""

from collections.abc import Iterator
from contextlib import suppress

from django.db.models import F

from games.common.jobs import Job, Kind, Queue
from games.common.models import StaleVersion
from games.workshop.opponents.models import Reply, Stop


def run(key: str) -> None:
    Reply.work_on(_reply, key=key)


def _reply(reply: Reply) -> None:
    game = reply.find_game()
    with suppress(StaleVersion):  # If the game still waits, the job is run again.
        if not (game and game.bot):
            reply.delete()
        elif not game.bot.author:
            game.stop_bot(Stop.ERASED)
        elif not game.bot.may_run:
            game.stop_bot(Stop.SWITCHED_OFF)
        else:
            game.let_bot_move(game.bot.source, reply.pulse())


def _waiting() -> Iterator[Job]:
    """The time counts against the author, so a slow bot cannot keep other bots waiting."""
    replies = Reply.objects.only("key", "game_model", "game_id").order_by("pk")
    for reply in replies.annotate(author=F("bot__author")):
        yield reply.job()._replace(person=reply.author)


REPLIES = Kind("bot's reply", Queue("replies", at_once=2), run, _waiting)
