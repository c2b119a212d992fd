"""How a site without an admin gets one: from a password in the environment, or by a link."""

import os
import secrets

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from gamesite.accounts.roles import Role, admins, save_with_role
from gamesite.models import FirstAdminLink


def prepare() -> None:
    password = os.environ.get("GAMESITE_ADMIN_PASSWORD")
    if password and not admins().exists():
        admin = User.objects.filter(username="admin").first() or User(username="admin")
        admin.is_active = True
        admin.set_password(password)
        save_with_role(admin, Role.ADMIN)
    if admins().exists():
        FirstAdminLink.objects.all().delete()
    else:
        FirstAdminLink.objects.get_or_create(defaults={"token": secrets.token_hex(16)})


def notice(address: str) -> str:
    if not (link := FirstAdminLink.objects.first()):
        return ""
    url = address + reverse("first_admin", args=[link.token])
    return f"There is no admin yet. Create the first one at\n  {url}\n"


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest, token: str) -> HttpResponse:
    link = FirstAdminLink.objects.filter(token=token)
    if admins().exists() or not link.exists():
        raise Http404
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    if not form.is_valid():
        return render(request, "registration/first_admin.html", {"form": form})
    admin = form.save(commit=False)
    with transaction.atomic():
        if not link.delete()[0]:  # Another request has used it meanwhile.
            raise Http404
        save_with_role(admin, Role.ADMIN)
    login(request, admin, backend="django.contrib.auth.backends.ModelBackend")
    messages.success(request, _("You are signed in as this site's admin."))
    return redirect("home")
