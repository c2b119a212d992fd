"""Signing in, and changing one's own password."""

from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView, PasswordChangeView
from django.contrib.messages.views import SuccessMessageMixin
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext_lazy

from games.common.access import is_teacher
from gamesite.accounts.roles import admins


class SignIn(LoginView):
    def get_context_data(self, **context: Any) -> dict[str, Any]:
        wanted = self.get_redirect_url()
        return super().get_context_data(
            has_admin=admins().exists(),
            for_classrooms=wanted.startswith(reverse("classrooms:index")),
            **context,
        )

    def get_default_redirect_url(self) -> str:
        user = self.request.user
        teaches = isinstance(user, User) and is_teacher(user)
        return reverse("classrooms:index" if teaches else "home")


class ChangePassword(SuccessMessageMixin, PasswordChangeView):  # type: ignore[type-arg]
    template_name = "registration/change_password.html"
    success_url = reverse_lazy("home")
    success_message = gettext_lazy("Your password is changed.")
