"""The admins' page, where a tournament is put together and started."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import replace_url

from games.common.access import admin_required
from games.common.ids import new_id
from games.common.locks import lock
from games.common.pages import Request, render_page
from games.common.phrases import one_of, phrase, translated
from games.trains.input import BadInput, TournamentInput
from games.trains_site.maps import choices
from games.trains_site.tournaments import sample, strategies
from games.trains_site.tournaments.input_files import as_files
from games.trains_site.tournaments.models import Tournament
from games.trains_site.tournaments.upload.desk import Desk
from games.trains_site.tournaments.upload.drafts import Draft
from games.trains_site.tournaments.upload.forms.files import TypingForm, take_chosen_map

RUNS_PER_PAGE = 20


@require_http_methods(["GET", "HEAD", "POST"])
@admin_required
@never_cache
def new(request: Request) -> HttpResponse:
    desk = Desk(request)
    if request.method != "POST":
        if "chosen_map" not in request.GET:
            return show_desk(request, desk)
        try:
            take_chosen_map(request.GET, desk.draft)  # From a map's own page.
        except BadInput as error:
            messages.error(request, translated(error))
        return redirect(desk.url)
    is_run = "preview" not in request.GET
    # One change at a time, and a double click finds the run that the first click made.
    with lock("desk", wait=True):
        tournament = Tournament.objects.filter(key=desk.run_key).first() if is_run else None
        if tournament is None:
            desk.take_changes(is_run=is_run)
            tournament = desk.run() if is_run else None
    if tournament is None:
        return show_desk(request, desk)
    if "present" in request.POST:
        return redirect("tournaments:present", tournament.key)
    return redirect(tournament)


@require_POST
@admin_required
def typing(request: Request) -> HttpResponse:
    """Keeps what is being typed in one field, so that a reload finds it."""
    form = TypingForm(request.POST)
    if not form.is_valid():
        raise BadRequest(phrase("Name a draft, and a field of the desk."))
    if not form.open().keep_typing(form.cleaned_data["field"], form.cleaned_data["text"]):
        raise BadRequest(phrase("Too many fields are being typed in."))
    return HttpResponse(status=204)


@require_safe
@admin_required
def again(request: Request, key: str | None = None) -> HttpResponse:
    """Puts the files and options of an earlier run, or of the sample, on a new desk."""
    # Not a contest's round: the draft would keep the students' names after their room has gone.
    earlier = (
        get_object_or_404(Tournament.objects.listed(), key=key) if key else sample.tournament()
    )
    draft = Draft(new_id())
    draft.add(as_files(with_known_strategies(request, earlier.inputs)))
    query = {"draft": draft.key, "title": earlier.chosen_title, "rules": earlier.rules}
    if earlier.seed is not None:
        query |= {"shuffled": "on", "seed": str(earlier.seed)}
    if earlier.is_league:
        query |= {"format": earlier.format, "deals": str(earlier.deals)}
    query |= {name: request.GET[name] for name in ("find", "format") if request.GET.get(name)}
    return redirect(reverse("tournaments:new", query=query))


def with_known_strategies(request: Request, inputs: TournamentInput) -> TournamentInput:
    """A record may bring remote players, or another site's plug-ins."""
    lacking = {player.strategy for player in inputs.players} - set(strategies.names())
    if lacking:
        message = phrase(
            "This site has no strategy called %(names)s, so %(other)s stands in.",
            names=one_of(sorted(lacking)),
            other=strategies.DEFAULT,
        )
        messages.warning(request, translated(message))
    players = [
        player._replace(strategy=strategies.DEFAULT) if player.strategy in lacking else player
        for player in inputs.players
    ]
    return inputs._replace(players=tuple(players))


def show_desk(request: Request, desk: Desk) -> HttpResponse:
    runs = Paginator(Tournament.objects.listed(), RUNS_PER_PAGE)
    context = {
        "desk": desk,
        "page": runs.get_page(request.GET.get("page")),
        "maps": choices.menu(request.visitor),
        "plugin_error": strategies.plugin_error(),
    }
    request.GET = QueryDict(urlencode(desk.query))  # The links between pages of runs copy it.
    response = render_page(request, "trains_site/tournaments/upload/new.html", "draft", context)
    # So that a reload, or a detour through sign-in, finds the draft again.
    return replace_url(response, desk.url)
