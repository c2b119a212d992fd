"""The pages on which admins manage accounts."""

from typing import cast

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import connection
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.classrooms.models import Room
from games.common.access import admin_required
from gamesite.accounts.forms import AccountForm, NewAccountForm, SearchForm
from gamesite.accounts.roles import role_of, save_with_role, while_still_admin

PAGE_SIZE = 50

form_page = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
@admin_required
def index(request: HttpRequest) -> HttpResponse:
    search = SearchForm(request.GET)
    name = search.cleaned_data["name"] if search.is_valid() else ""
    found = User.objects.filter(username__icontains=name).order_by(Lower("username"), "pk")
    page = Paginator(found.prefetch_related("groups"), PAGE_SIZE).get_page(request.GET.get("page"))
    rows = [(account, role_of(account)) for account in page]
    return render(request, "accounts/index.html", {"name": name, "page": page, "rows": rows})


@form_page
@admin_required
def new(request: HttpRequest) -> HttpResponse:
    form = NewAccountForm(request.POST or None)
    if form.is_valid():
        account = form.save(commit=False)  # Hashing is slow, so it comes before the transaction.
        with while_still_admin(request):
            if form.check_name():
                save_with_role(account, form.cleaned_data["role"])
                return _done(request, _("%(name)s can sign in.") % {"name": account})
    return render(request, "accounts/new.html", {"form": form})


@form_page
@admin_required
def edit(request: HttpRequest, account_id: int) -> HttpResponse:
    account = get_object_or_404(User, pk=account_id)
    context = {"name": account.username, "account": account}  # A refused form renames `account`.
    form = AccountForm(request.POST or None, instance=account, is_own=account == request.user)
    if form.is_valid():
        with while_still_admin(request):
            if form.check_name():
                save_with_role(account, form.cleaned_data["role"])
                return _done(request, _("The account %(name)s is saved.") % {"name": account})
    return render(request, "accounts/edit.html", context | {"form": form})


@form_page
@admin_required
def set_password(request: HttpRequest, account_id: int) -> HttpResponse:
    account = get_object_or_404(User, pk=account_id)
    form = SetPasswordForm(account, request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/set_password.html", {"account": account, "form": form})
    form.save(commit=False).save(update_fields=["password"])
    update_session_auth_hash(request, account)
    return _done(request, _("%(name)s has a new password.") % {"name": account})


@form_page
@admin_required
def delete(request: HttpRequest, account_id: int) -> HttpResponse:
    account = get_object_or_404(User, pk=account_id)
    if account == request.user:
        raise PermissionDenied(_("Only another admin can delete your account."))
    shared = Room.objects.filter(teachers__in=User.objects.exclude(pk=account.pk))
    rooms = account.rooms.exclude(pk__in=shared)
    if request.method != "POST":
        return render(request, "accounts/delete.html", {"account": account, "rooms": rooms.count()})
    with while_still_admin(request):
        cast(User, request.user).rooms.add(*rooms)
        _erase_from_old_admin_log(account)
        account.delete()
    return _done(request, _("The account %(name)s is deleted.") % {"name": account})


def _erase_from_old_admin_log(account: User) -> None:
    """A site that began with the first release has this table, which names accounts."""
    if "old_admin_log" in connection.introspection.table_names():
        with connection.cursor() as cursor:
            cursor.execute(
                "DELETE FROM old_admin_log WHERE content_type_id = %s AND object_id = %s",
                [ContentType.objects.get_for_model(User).pk, str(account.pk)],
            )


def _done(request: HttpRequest, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("accounts:index")
