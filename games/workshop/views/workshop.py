"""The workshop's own pages: the list of exercises, a visitor's bench, and the admin's setting."""

from functools import wraps

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.common.access import admin_required
from games.common.pages import Request, View
from games.workshop import access, visitors
from games.workshop.bench import Bench
from games.workshop.exercises import offered
from games.workshop.forms import SettingForm
from games.workshop.models import Bot, Setting


def with_own_bench(view: View) -> View:
    @wraps(view)
    def wrapped(request: Request, slug: str, **arguments: object) -> HttpResponse:
        if not (exercise := offered().get(slug)):
            raise Http404
        bot = Bot.of(request.visitor, exercise)
        url, key = bot.get_absolute_url(), salted_hmac(slug, request.visitor).hexdigest()
        return view(request, Bench(bot, url, url, key), **arguments)

    return never_cache(wrapped)


@require_safe
@never_cache
def index(request: Request) -> HttpResponse:
    bots = Bot.objects.filter(visitor=request.visitor).only("exercise_slug")
    reached = {bot.exercise_slug: visitors.reached(bot) for bot in bots}
    context = {
        "exercises": [(exercise, reached.get(slug)) for slug, exercise in offered().items()],
        "why_not_run": access.why_not_run(request),
    }
    return render(request, "workshop/index.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@admin_required
def setting(request: Request) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = SettingForm(data, initial={"audience": Setting.current()})
    if not form.is_valid():
        return render(request, "workshop/setting.html", {"form": form})
    Setting.objects.update_or_create(pk=1, defaults=form.cleaned_data)
    if access.is_switched_off():
        access.switched_off.send(Setting)
    messages.success(request, gettext("Saved."))
    return redirect("workshop:setting")
