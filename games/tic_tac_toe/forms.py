from django import forms

from games.common.forms import NameField, TurnForm
from games.tic_tac_toe.models import Game
from games.tic_tac_toe.rules import Mark


class StartForm(forms.Form):
    name = NameField(label="First player")
    mark = forms.ChoiceField(
        label="The first player’s mark",
        choices=[(Mark.X, "X, moves first"), (Mark.O, "O")],
        initial=Mark.X,
        widget=forms.RadioSelect,
    )
    second_name = NameField(label="Second player")

    def save(self, visitor: str) -> Game:
        names = [self.cleaned_data["name"], self.cleaned_data["second_name"]]
        x_name, o_name = names if self.cleaned_data["mark"] == Mark.X else reversed(names)
        return Game.objects.create(
            x_name=x_name, o_name=o_name, x_visitor=visitor, o_visitor=visitor
        )


class MoveForm(TurnForm):
    cell = forms.IntegerField(
        error_messages=dict.fromkeys(["required", "invalid"], "Choose a cell from 1 to 9.")
    )
