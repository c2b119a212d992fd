"""What admins can do to a run."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from games.common.access import admin_required
from games.common.live.signals import signal
from games.common.pages import Request
from games.common.phrases import phrase, translated
from games.common.text import isolated
from games.trains_site.tournaments.models import TITLE_LENGTH, Export, Tournament


class RenameForm(forms.Form):
    title = forms.CharField(label=gettext_lazy("Title"), max_length=TITLE_LENGTH)


@require_POST
@admin_required
def change(request: Request, key: str, action: Callable[[Tournament], None]) -> HttpResponse:
    tournament = get_object_or_404(Tournament, key=key)
    action(tournament)
    return redirect(tournament)


@require_http_methods(["GET", "HEAD", "POST"])
@admin_required
def rename(request: Request, key: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, key=key)
    form = RenameForm(request.POST or None, initial={"title": translated(tournament.shown_title)})
    if not form.is_valid():
        return render(
            request, "trains_site/tournaments/rename.html", {"tournament": tournament, "form": form}
        )
    if not form.has_changed():  # A title that the site gave stays in each reader's language.
        return redirect(tournament)
    Tournament.objects.filter(key=key).update(title=form.cleaned_data["title"])
    tournament.exports.filter(kind=Export.Kind.RECORD).delete()  # A record holds the title.
    signal(tournament)
    return redirect(tournament)


@require_http_methods(["GET", "HEAD", "POST"])
@admin_required
def delete(request: Request, key: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, key=key)
    if request.method != "POST":
        return render(request, "trains_site/tournaments/delete.html", {"tournament": tournament})
    title = tournament.shown_title
    tournament.remove()
    Tournament.objects.delete_unused_drawings()
    deleted = phrase("“%(title)s” is deleted.", title=isolated(title))
    messages.success(request, translated(deleted))
    return redirect("tournaments:new")
