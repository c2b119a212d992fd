"""An account belongs to an admin or a teacher, and a site never loses its last admin."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet, TextChoices
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.common.access import TEACHERS, is_teacher


class Role(TextChoices):
    TEACHER = "teacher", gettext_lazy("Teacher")
    ADMIN = "admin", gettext_lazy("Admin")


def admins() -> QuerySet[User]:
    return User.objects.filter(is_staff=True, is_active=True)


def role_of(account: User) -> Role | None:
    if account.is_staff:
        return Role.ADMIN
    return Role.TEACHER if is_teacher(account) else None


def save_with_role(account: User, role: Role) -> None:
    account.is_staff = account.is_superuser = role is Role.ADMIN
    account.save()
    if role is Role.TEACHER:
        account.groups.add(Group.objects.get_or_create(name=TEACHERS)[0])


@contextmanager
def while_still_admin(request: HttpRequest) -> Iterator[None]:
    """A transaction that checks its user is still an admin, in case two remove each other."""
    with transaction.atomic():
        locked = admins().select_for_update().order_by("pk").values_list("pk", flat=True)
        if request.user.pk not in list(locked):
            raise PermissionDenied(_("Only admins may do this."))
        yield
