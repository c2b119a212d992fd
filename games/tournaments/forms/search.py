import re

from django import forms
from django.db.models import QuerySet

from games.tournaments.models import Fate, Standing


class SearchForm(forms.Form):
    q = forms.CharField(
        label="Name or strategy", required=False, max_length=100, widget=forms.SearchInput
    )
    fate = forms.ChoiceField(
        label="Show",
        required=False,
        choices={
            "": "Everyone",
            Fate.WON: "Winners",
            Fate.KNOCKED_OUT: "Knocked out",
            Fate.EJECTED: "Cheaters",
        },
    )

    def search(self, standings: QuerySet[Standing]) -> QuerySet[Standing]:
        if not self.is_valid():
            return standings.none()
        if fate := self.cleaned_data["fate"]:
            standings = standings.filter(fate=fate)
        if text := self.cleaned_data["q"]:
            # SQLite's `icontains` is quicker, but knows the letter case of A to Z alone.
            name = (
                {"name__icontains": text} if text.isascii() else {"name__iregex": re.escape(text)}
            )
            standings = standings.filter(**name) | standings.filter(strategy__iexact=text)
        return standings


class PlayerForm(forms.Form):
    name = forms.CharField(strip=False)
