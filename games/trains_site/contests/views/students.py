"""A student's side of a contest. The editor itself is the room's page, at its joining address."""

from collections.abc import Callable
from functools import wraps

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.classrooms.views.joining import own_place
from games.common.coding import to_utf8
from games.common.downloads import download
from games.common.limits import RateLimit
from games.common.pages import Request, View, wants_partial
from games.common.receipts import is_retry, once
from games.common.refusal import Refusal
from games.common.uploads import read_upload
from games.trains.dealer import new_seed
from games.trains_site.contests import editing
from games.trains_site.contests.activity import Contest
from games.trains_site.contests.editor import editor_context, panel_context
from games.trains_site.contests.forms import MAX_FILE_BYTES, EditorForm, read_source
from games.trains_site.contests.models import Bot, Run, State

RUNS = RateLimit("runs of a bot", per_visitor=100, per_address=10_000)


def with_own_bot(view: View) -> View:
    """Hands the view the visitor's bot. Any code is refused alike, so none is given away."""

    @wraps(view)
    def wrapped(request: Request, code: str, **arguments: object) -> HttpResponse:
        student = own_place(request, code)
        if not student or student.room.activity_slug != Contest.slug:
            raise PermissionDenied("Only a contest’s students have a bot. Join with its code.")
        return view(request, Bot.of(student), **arguments)

    return never_cache(wrapped)


@require_http_methods(["GET", "HEAD", "POST"])
@with_own_bot
def panel_or_save(request: Request, bot: Bot) -> HttpResponse:
    if request.method != "POST":
        return show(request, bot)
    return act(request, bot, lambda form: editing.save(bot, form.cleaned_data["source"]), runs=True)


@require_POST
@with_own_bot
def start_run(request: Request, bot: Bot, kind: Run.Kind) -> HttpResponse:
    def start(form: EditorForm) -> None:
        source, seed = form.cleaned_data["source"], form.cleaned_data["seed"]
        editing.start_run(
            bot, kind, source, form.chosen_map(), new_seed() if seed is None else seed
        )

    return act(request, bot, start, runs=True)


@require_POST
@with_own_bot
def keep_draft(request: Request, bot: Bot) -> HttpResponse:
    """For the editor's script, as the student types."""
    form = EditorForm(bot, request.POST)
    if attempt(request, bot, form, lambda form: None):
        return HttpResponse(status=204)
    return HttpResponse(form.refusal, "text/plain; charset=utf-8", status=422)


@require_POST
@with_own_bot
def restore(request: Request, bot: Bot) -> HttpResponse:
    def bring_back(form: EditorForm) -> None:
        if not (version := bot.versions.filter(number=form.cleaned_data["restore"] or 0).first()):
            raise Refusal("That version is no longer kept.")
        editing.replace_draft(bot, version.source)

    return act(request, bot, bring_back)


@require_POST
@with_own_bot
def upload(request: Request, bot: Bot) -> HttpResponse:
    def take_file(form: EditorForm) -> None:
        if not (files := request.FILES.getlist("file")):
            raise Refusal("Choose a Python file first.")
        editing.replace_draft(bot, read_source(read_upload(files[0], MAX_FILE_BYTES).data))

    return act(request, bot, take_file)


@require_POST
@with_own_bot
def download_draft(request: Request, bot: Bot) -> HttpResponse:
    """What is in the editor, even if it is too big to be kept."""
    attempt(request, bot, EditorForm(bot, request.POST), lambda form: None)
    source = request.POST.get("source", bot.draft).replace("\r\n", "\n")
    return download("my_bot.py", to_utf8(source), "text/x-python; charset=utf-8")


@require_safe
@with_own_bot
def status(request: Request, bot: Bot) -> HttpResponse:
    """Of the latest version that was saved."""
    if not (version := bot.last_saved):
        return JsonResponse({"version": None, "accepted": False, "problem": None})
    if version.state == State.CHECKING:
        return JsonResponse({"version": version.number}, status=202)
    accepted, problem = version.state == State.ACCEPTED, version.error or None
    return JsonResponse({"version": version.number, "accepted": accepted, "problem": problem})


def act(
    request: Request, bot: Bot, action: Callable[[EditorForm], None], *, runs: bool = False
) -> HttpResponse:
    """Does what a button asks for. `runs` says that it counts against the limit on runs."""

    def within_limit(form: EditorForm) -> None:
        if runs and RUNS.is_reached(request):
            raise Refusal(f"You have had {RUNS.per_visitor} runs in ten minutes. Wait a little.")
        action(form)
        if runs:
            RUNS.record(request)

    form = EditorForm(bot, request.POST)
    return show(request, bot, None if attempt(request, bot, form, within_limit) else form)


def attempt(
    request: Request, bot: Bot, form: EditorForm, action: Callable[[EditorForm], None]
) -> bool:
    """Keeps what was typed, even if the action is then refused."""
    if not form.is_valid():
        return False
    with editing.holding(bot):
        if is_retry(request):
            return True
        editing.type_in(bot, *(form.cleaned_data[name] for name in ("source", "tab", "seen")))
        try:
            with once(request):
                action(form)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        except ValidationError as error:
            form.add_error(None, error)
    return not form.errors


def show(request: Request, bot: Bot, refused: EditorForm | None = None) -> HttpResponse:
    refusal = {"refusal": refused.refusal if refused else ""}
    if wants_partial(request):
        return render(request, "trains_site/contests/panel.html", panel_context(bot) | refusal)
    if refused:
        return render(
            request, "trains_site/contests/game.html", editor_context(bot, refused) | refusal
        )
    return redirect(bot.student.room.join_url)
