from typing import Any

from django import forms
from django.contrib.auth.forms import UserCreationForm, UsernameField
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy

from gamesite.accounts.roles import Role, role_of


def _role_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=gettext_lazy("Role"),
        choices=Role.choices,
        coerce=Role,
        initial=Role.TEACHER,
        widget=forms.RadioSelect,
        help_text=gettext_lazy(
            "Teachers open classrooms. Admins also run tournaments and manage accounts."
        ),
    )


class UniqueNameForm(forms.ModelForm):  # type: ignore[type-arg]
    def check_name(self) -> bool:
        """Refuses a name that another account has, in any capitals. Call it under a lock."""
        name = self.cleaned_data["username"]
        others = User.objects.exclude(pk=self.instance.pk).values_list("username", flat=True)
        # In Python, since SQLite knows only the capitals from A to Z.
        if "username" in self.changed_data and name.casefold() in map(str.casefold, others):
            self.add_error("username", self.instance.unique_error_message(User, ["username"]))
        return self.is_valid()


class NewAccountForm(UserCreationForm, UniqueNameForm):  # type: ignore[type-arg]
    role = _role_field()
    field_order = ["username", "role"]


class AccountForm(UniqueNameForm):
    role = _role_field()

    class Meta:
        model = User
        fields = ["username", "role", "is_active"]
        field_classes = {"username": UsernameField}
        labels = {"is_active": gettext_lazy("May sign in")}
        help_texts = {"is_active": ""}

    def __init__(self, *arguments: Any, is_own: bool, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.initial["role"] = role_of(self.instance)
        # Whoever makes a change stays an admin, so the site always has one.
        self.fields["role"].disabled = self.fields["is_active"].disabled = is_own


class SearchForm(forms.Form):
    name = forms.CharField(required=False)
