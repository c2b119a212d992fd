"""The editor's views. They serve any bot, at whatever address its `Bench` has."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.common.coding import to_utf8
from games.common.downloads import download
from games.common.forms import number_up_to
from games.common.limits import RateLimit
from games.common.pages import Request, View, render_page, wants_partial
from games.common.phrases import joined, phrase, translated
from games.common.receipts import is_retry, once
from games.common.refusal import Refusal
from games.common.uploads import read_upload
from games.workshop import access, differences, editing
from games.workshop.bench import Bench, editor_context, panel_context
from games.workshop.exercise import Verdict
from games.workshop.forms import MAX_FILE_BYTES, EditorForm, read_source
from games.workshop.models import FILE_NAME, Bot, Run
from games.workshop.verdicts import as_json

RUNS = RateLimit("runs of a bot", per_visitor=200, per_address=10_000)
NEW_BOTS = RateLimit("new bots", per_visitor=50, per_address=2000)
MAX_NUMBER = 10**9
PLAIN_TEXT = "text/plain; charset=utf-8"

Action = Callable[[Bot, str], None]  # It gets the bot, held, and the editor's text.


def routes(with_bench: Callable[[View], View], name: str) -> list[URLPattern]:
    """To include at a bench's `url`, which gets the `name`. `with_bench` hands each its bench."""

    def get(view: View) -> View:
        return require_safe(with_bench(view))

    def post(view: View) -> View:
        return require_POST(with_bench(view))

    page = require_http_methods(["GET", "HEAD", "POST"])(with_bench(show_or_save))
    return [
        path("", page, name=name),
        path("result.json", get(result), name="result"),
        path("try/", post(start_run), {"kind": Run.Kind.TRY}, name="try"),
        path("measure/", post(start_run), {"kind": Run.Kind.MEASURE}, name="measure"),
        path("stop/", post(stop), name="stop"),
        path("hint/", post(hint), name="hint"),
        path("draft/", post(keep_draft), name="draft"),
        path("restore/", post(restore), name="restore"),
        path("upload/", post(upload), name="upload"),
        path("download/", post(download_draft), name="download"),
        path("versions/<int:number>/", get(difference), name="version"),
    ]


def show_or_save(request: Request, bench: Bench) -> HttpResponse:
    def save(bot: Bot, source: str) -> None:
        _count_run(request)
        editing.save(bot, source)

    if request.method == "POST":
        return _act(request, bench, save)
    if wants_partial(request) or bench.url != bench.page_url:
        return _show(request, bench, {})
    return render(request, bench.template, editor_context(request, bench))


def result(request: Request, bench: Bench) -> HttpResponse:
    """Of the last saved version."""
    version, exercise = bench.bot.last_saved, bench.bot.exercise
    if not version:
        return JsonResponse({"version": None, **as_json(exercise, Verdict())})
    if version.is_under_way:
        return JsonResponse({"version": version.number}, status=202)
    found = as_json(exercise, version.verdict or Verdict())
    found["problem"] = version.system_error or found["problem"]
    return JsonResponse({"version": version.number, **found})


def start_run(request: Request, bench: Bench, kind: Run.Kind) -> HttpResponse:
    """Of the editor's text, or of the version that the query's `of` names."""
    if not (trial := bench.bot.exercise.trials.get(kind)):
        raise Http404

    def start(bot: Bot, source: str) -> None:
        options = trial.form(bot, request.visitor, request.POST)
        if not options.is_valid():
            raise ValidationError([str(e) for errors in options.errors.values() for e in errors])
        _count_run(request)
        if "of" in request.GET:
            version = editing.numbered(bot, number_up_to(request.GET["of"], MAX_NUMBER))
        else:
            version = editing.keep(bot, source)
        editing.start_run(bot, kind, version, options.cleaned_data)

    return _act(request, bench, start)


def stop(request: Request, bench: Bench) -> HttpResponse:
    return _act(request, bench, lambda bot, _: editing.stop_measuring(bot), needs_source=False)


def hint(request: Request, bench: Bench) -> HttpResponse:
    def show_hint(bot: Bot, source: str) -> None:
        goals = {goal.name: goal for goal in bot.exercise.goals}
        if not (goal := goals.get(request.POST.get("goal", ""))):
            raise Refusal(phrase("There is no such goal."))
        editing.show_hint(bot, goal, number_up_to(request.GET.get("shown", ""), MAX_NUMBER))

    return _act(request, bench, show_hint, needs_source=False)


def keep_draft(request: Request, bench: Bench) -> HttpResponse:
    """For the editor's script, as the author types."""
    _, said = _attempt(request, bench, EditorForm(request.POST), lambda bot, source: None)
    if "refusal" in said:
        return HttpResponse(translated(said["refusal"]), PLAIN_TEXT, status=422)
    if "notice" in said:
        return HttpResponse(translated(said["notice"]), PLAIN_TEXT)
    return HttpResponse(status=204)


def restore(request: Request, bench: Bench) -> HttpResponse:
    """Version 0 is the starter."""
    number = number_up_to(request.POST.get("restore", ""), MAX_NUMBER)

    def bring_back(bot: Bot, source: str) -> None:
        if number == 0:
            editing.replace_draft(bot, bench.starter_source, {})
        else:
            version = editing.numbered(bot, number)
            editing.replace_draft(bot, version.source, version.helpers)

    return _act(request, bench, bring_back, replaces=True)


def upload(request: Request, bench: Bench) -> HttpResponse:
    def take_file(bot: Bot, source: str) -> None:
        if not (files := request.FILES.getlist("file")):
            raise Refusal(phrase("Choose a Python file first."))
        editing.replace_draft(bot, read_source(read_upload(files[0], MAX_FILE_BYTES).data))

    return _act(request, bench, take_file, replaces=True)


def download_draft(request: Request, bench: Bench) -> HttpResponse:
    """What is in the editor, even if it is too big to be kept."""
    source = request.POST.get("source", bench.bot.draft).replace("\r\n", "\n")
    return download(FILE_NAME, to_utf8(source), "text/x-python; charset=utf-8")


def difference(request: Request, bench: Bench, number: int) -> HttpResponse:
    """From the version that the query's `against` names, or the one before, or the starter."""
    bot = bench.bot
    version = get_object_or_404(bot.versions, number=number)
    if "against" in request.GET:
        against = number_up_to(request.GET["against"], MAX_NUMBER) or 0
        previous = get_object_or_404(bot.versions, number=against) if against else None
    else:
        previous = bot.versions.filter(number__lt=number).first()
    diff = differences.compare(
        previous.source if previous else bench.starter_source, version.source
    )
    context = {"bench": bench, "bot": bot, "exercise": bot.exercise}
    context |= {"version": version, "previous": previous, "diff": diff}
    return render_page(request, "workshop/difference.html", "difference", context)


def _count_run(request: Request) -> None:
    if reason := access.why_not_run(request):
        raise Refusal(reason)
    if RUNS.is_reached(request):
        reason = phrase("You have had %(runs)s runs in ten minutes. Wait a little.")
        raise Refusal(reason.fill(runs=RUNS.per_visitor))
    RUNS.record(request)


def _act(
    request: Request,
    bench: Bench,
    action: Action,
    *,
    needs_source: bool = True,
    replaces: bool = False,
) -> HttpResponse:
    """Does what a button asks for. If that `replaces` the draft, the page gets the new text."""
    data, bot = request.POST.copy(), bench.bot
    shown = bot.as_shown(bot.draft)
    if not needs_source and data.get("source", shown).replace("\r\n", "\n") == shown:
        data["source"] = bot.draft  # A translated starter is no change.
    form = EditorForm(data)
    bench, said = _attempt(request, bench, form, action)
    if replaces and "refusal" not in said:
        said |= {"replacement": bench.bot.draft, "seen": bench.bot.version}
    return _show(request, bench, said, form if "refusal" in said else None)


def _attempt(
    request: Request, bench: Bench, form: EditorForm, action: Action
) -> tuple[Bench, dict[str, Any]]:
    """Keeps what was typed, even if the action is then refused. Returns what to tell the page."""
    if not form.is_valid():
        return bench, {"refusal": form.refusal}
    if not bench.bot.is_stored:
        if NEW_BOTS.is_reached(request):
            return bench, {
                "refusal": phrase("Too many new bots have been started here. Wait a little.")
            }
        bench = replace(bench, bot=_store(bench.bot))
        NEW_BOTS.record(request)
    bot = bench.bot
    said: dict[str, str] = {}
    source, tab, seen = (form.cleaned_data[name] for name in ("source", "tab", "seen"))
    with editing.holding(bot):
        is_done = is_retry(request)
        if "source" in request.POST and not is_done:
            editing.type_in(bot, source, tab, seen)
        # Said until the text changes again, since the first answer may be lost.
        if bot.displaced and tab and tab == bot.tab:
            said["notice"] = phrase(
                "Another tab or device had newer text than this one. "
                "That text is kept as version %(number)s, which you can restore.",
                number=str(bot.displaced),
            )
        if is_done:
            return bench, said
        try:
            with once(request):
                action(bot, source)
        except Refusal as refusal:
            said["refusal"] = str(refusal)
        except ValidationError as error:
            said["refusal"] = joined(" ", error.messages)
    return bench, said


def _store(bot: Bot) -> Bot:
    if not bot.visitor:  # A host stores its own, unless their owner has just been erased.
        raise Http404
    owner = {"visitor": bot.visitor, "exercise_slug": bot.exercise_slug}
    return Bot.objects.get_or_create(**owner, defaults={"draft": bot.draft})[0]


def _show(
    request: Request, bench: Bench, said: dict[str, Any], refused: EditorForm | None = None
) -> HttpResponse:
    if wants_partial(request):
        return render(request, "workshop/panel.html", panel_context(request, bench) | said)
    if refused or "notice" in said:
        return render(request, bench.template, editor_context(request, bench, refused) | said)
    return redirect(bench.page_url)
