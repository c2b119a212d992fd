"""A student's side of an assignment: the workshop's editor, at an address in the room."""

from functools import wraps

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.classrooms.assignments import finding, grading, hosting
from games.classrooms.views.joining import own_place
from games.common.limits import starts_a_game
from games.common.pages import Request, View, nothing_new, render_page
from games.common.phrases import translated
from games.common.refusal import Refusal
from games.workshop import access
from games.workshop.bench import Bench
from games.workshop.opponents import views as opponents
from games.workshop.opponents.models import Opponent, game_models


def with_students_bench(view: View) -> View:
    """Hands the view the visitor's bench. Any code is refused alike, so none is given away."""

    @wraps(view)
    def wrapped(request: Request, code: str, assignment: int, **arguments: object) -> HttpResponse:
        is_page = request.method != "POST" and not request.path.endswith(".json")
        if not (student := own_place(request, code)):
            if is_page:
                return redirect("classrooms:join", code)
            raise PermissionDenied(_("Only a room’s students have work in it. Join it first."))
        if not (found := student.room.assignments.filter(number=assignment).first()):
            if not is_page:
                raise Http404
            messages.warning(request, _("That assignment is not in this room any more."))
            return redirect(student.room.join_url)
        work = hosting.work_of(found, student)
        bench = hosting.bench_of(work)
        if request.POST.get("bench", bench.key) != bench.key:
            raise PermissionDenied(_("This page belongs to whoever used this browser before."))
        if request.method == "POST" and work.is_overdue:
            grading.pin_graded_version(work)
        return view(request, bench, **arguments)

    return never_cache(wrapped)


@require_safe
@never_cache
def index(request: Request, code: str) -> HttpResponse:
    if not (student := own_place(request, code)):
        return redirect("classrooms:join", code)
    rows = [(work, grading.mark_of(work)) for work in finding.works_of(student)]
    context = {"room": student.room, "student": student, "rows": rows}
    return render_page(request, "classrooms/assignments/own_list.html", "list", context)


@require_safe
@never_cache
def follow_room(request: Request, code: str) -> HttpResponse:
    """The live part of a student's pages. It notices another student, and a new round."""
    student = own_place(request, code)
    if not student or request.GET.get("student") != str(student.pk):
        return HttpResponseClientRefresh()
    room = student.room
    if request.GET.get("phase") == room.phase:
        return nothing_new()
    is_called = student.visitor == request.visitor  # Of two devices, the one that gets the game.
    context = {"room": room, "student": student, "is_called": is_called}
    return render(request, "classrooms/assignments/follow_room.html", context)


@require_POST
@starts_a_game
@with_students_bench
def play(request: Request, bench: Bench) -> HttpResponse:
    """Against the last saved version."""
    if bench.bot.exercise_slug not in game_models():
        raise Http404
    try:
        if why := access.why_not_run(request):
            raise Refusal(why)
        if not (version := bench.bot.last_saved):
            raise Refusal(_("Save a version first."))
        bot = Opponent.copy(version, request.visitor, by_teacher=False, host_url=bench.page_url)
    except Refusal as refusal:
        messages.error(request, translated(refusal))
        return redirect(bench.page_url)
    return opponents.start(request, bot)
