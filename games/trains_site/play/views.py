from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.common.limits import starts_a_game
from games.common.live import presence
from games.common.matches import names
from games.common.matches.lobby import Lobby, not_found, require_player
from games.common.pages import Request, View, is_up_to_date, nothing_new, render_page, wants_partial
from games.common.phrases import phrase
from games.trains_site.board.replay_page import replay_context
from games.trains_site.play import coaching, wording
from games.trains_site.play.afterwards import par
from games.trains_site.play.afterwards.page import Afterwards
from games.trains_site.play.attendance import Attendance, settle_turn
from games.trains_site.play.daily.views import keep_secret
from games.trains_site.play.daily_deals import DailyEntry
from games.trains_site.play.display import Viewpoint
from games.trains_site.play.forms import DEFAULT_OPPONENTS, StartForm
from games.trains_site.play.models import Game
from games.trains_site.play.pace import Pace


class TrainsLobby(Lobby[Game]):
    model = Game
    template = "trains_site/play/game.html"

    def with_match(self, view: View, gone: View = not_found) -> View:
        def checked(request: Request, match: Game) -> HttpResponse:
            if request.visitor != match.host and DailyEntry.is_secret(match.day, request.visitor):
                return keep_secret(request)
            settle_turn(match)
            return view(request, match)

        return super().with_match(checked, gone)

    def look(self, request: Request, match: Game) -> HttpResponse:
        """The page also changes when a player goes away or runs out of time, or no worker comes."""
        if wants_partial(request):
            match.check_in(request.visitor)
            if is_up_to_date(request, Attendance(match).version) and not match.waits_for_bot:
                return nothing_new()
        return self.show(request, match)

    def context(self, request: Request, match: Game) -> dict[str, Any]:
        attendance = Attendance(match)
        view = Viewpoint(match, request.visitor, attendance)
        if view.call and "hint" in request.GET:
            view.hint = coaching.hint(match)
        move_due = None if attendance.is_overdue else attendance.move_due
        saving = (request.POST or request.GET).get("saving", "") if wants_partial(request) else ""
        return {
            "view": view,
            # After a move the page fetches it by itself, since par takes a moment.
            "afterwards": None if request.method == "POST" else Afterwards.of(request, match),
            "pace": Pace(match, request.visitor, saving),
            "seconds_left": attendance.seconds_left,
            "board": lambda: view.board(request),  # Only a whole page calls it.
            "version": attendance.version,
            "kept": request.POST.getlist("keep"),
            "place": match.place if view.owned_seat and match.is_with_friends else "",
            "comings_and_goings": presence.topic(match.place) if match.is_with_friends else "",
            "refresh_at": match.reply.worker_due if match.reply else move_due,
        }

    def post(self, view: View) -> View:
        def checking_in(request: Request, match: Game) -> HttpResponse:
            match.check_in(request.visitor)  # A script has no open page to do it.
            return view(request, match)

        return super().post(checking_in)


lobby = TrainsLobby()


@require_http_methods(["GET", "HEAD", "POST"])
@starts_a_game
def start(request: Request) -> HttpResponse:
    opponents = request.GET.getlist("opponent") or DEFAULT_OPPONENTS
    initial = {"name": names.filled_in(request)["name"], "opponent": opponents}
    if chosen := request.GET.get("chosen_map"):
        initial["chosen_map"] = chosen
    data = request.POST if request.method == "POST" else None
    form = StartForm(data, request.FILES or None, initial=initial, request=request)
    if form.is_valid():
        return lobby.welcome(request, form.save(request.visitor), form.cleaned_data)
    return render_page(request, "trains_site/play/start.html", "crowding", {"form": form})


@lobby.get
def state(request: Request, game: Game) -> HttpResponse:
    game.check_in(request.visitor)
    card = game.scorecard_of(request.visitor)
    known = Viewpoint(game, request.visitor, Attendance(game)).as_json()
    return JsonResponse(known | {"par": par.work_out(card) if card else None})


@lobby.get
def afterwards(request: Request, game: Game) -> HttpResponse:
    """The page fetches this part by itself, so that the last move is as quick as any."""
    require_player(request, game)
    if not (wants_partial(request) and game.is_over):
        return redirect(game)
    context = {"game": game, "afterwards": Afterwards.of(request, game)}
    return render(request, "trains_site/play/afterwards.html", context)


@lobby.get
def replay(request: Request, game: Game) -> HttpResponse:
    if not game.is_over:
        raise PermissionDenied(
            phrase("The replay shows every hand, so it opens when the game is over.")
        )
    ending = wording.ending(game)
    context = replay_context(request, game.config.map, game.position.players, game.log, ending)
    departures = wording.departures(game, game.seat_owned_by(request.visitor))
    context |= {"game": game, "departures": departures}
    return render(request, "trains_site/play/replay.html", context)
