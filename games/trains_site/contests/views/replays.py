"""The replay of a student's run, with what the bot saw and printed. For them and their teacher."""

from typing import cast

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.classrooms.views.rooms import own_rooms
from games.common.pages import Request
from games.trains.storage import stored_inputs, stored_table
from games.trains_site.board.replay_page import replay_context
from games.trains_site.contests import trials
from games.trains_site.contests.models import Run


@require_safe
@never_cache
def replay(request: Request, key: str) -> HttpResponse:
    allowed = Q(bot__student__visitor=request.visitor)
    if request.user.is_authenticated:
        allowed |= Q(bot__student__room__in=own_rooms(request))
    run = get_object_or_404(Run.objects.filter(allowed).exclude(table_data=b""), key=key)
    game_map = stored_inputs.map_from_bytes(run.map_data)
    table, student = stored_table.from_bytes(run.table_data), run.bot.student
    is_own = student.visitor == request.visitor
    if student.room.hides_names and not is_own:  # The projector leads here.
        student.name = student.hidden_name
    context = replay_context(request, game_map, table.seats, table.events)
    turns = trials.turns_of(table)
    context |= {
        "run": run,
        "student": student,
        "is_own": is_own,
        "turns": [(turn, run.prints.get(str(turn.number))) for turn in turns],
        "current": max(turn.step for turn in turns if turn.step <= cast(int, context["step"])),
    }
    return render(request, "trains_site/contests/replay.html", context)
