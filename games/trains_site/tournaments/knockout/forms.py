from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.trains.input import folded
from games.trains_site.tournaments.models import Fate, Standing, Tournament


class SearchForm(forms.Form):
    q = forms.CharField(
        label=gettext_lazy("Name or strategy"),
        required=False,
        max_length=100,
        widget=forms.SearchInput,
    )
    fate = forms.ChoiceField(
        label=pgettext_lazy("which rows of a list", "Show"),
        required=False,
        choices={
            "": gettext_lazy("Everyone"),
            Fate.WON: gettext_lazy("Winners"),
            Fate.KNOCKED_OUT: gettext_lazy("Knocked out"),
            "cheated": gettext_lazy("Cheaters"),
            "crashed": gettext_lazy("Crashed or timed out"),
            Fate.EJECTED: gettext_lazy("All who were ejected"),
        },
    )

    def search(self, tournament: Tournament) -> QuerySet[Standing]:
        if not self.is_valid():
            return tournament.standings.none()
        match self.cleaned_data["fate"]:
            case "":
                standings = tournament.standings.all()
            case "cheated":
                standings = tournament.standings.cheaters()
            case "crashed":
                standings = tournament.standings.crashed_or_timed_out()
            case fate:
                standings = tournament.standings.filter(fate=fate)
        text = self.cleaned_data["q"]
        found = tournament.names.containing(text) | _strategy_has(text)
        return standings.filter(found) if text else standings


class PlayerForm(forms.Form):
    name = forms.CharField(strip=False)


def _strategy_has(text: str) -> Q:
    """From the start of a word, however it is spaced: "buy now" is Buy-Now, "Ann" no Planner."""
    letters = folded(text)
    return Q(strategy__iregex="(^|[-_ .])" + "[-_ .]*".join(letters)) if letters else Q()
