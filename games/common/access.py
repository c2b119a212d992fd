from django.contrib.auth.decorators import user_passes_test
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser, User
from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

TEACHERS = "Teachers"  # A group of accounts.


def is_teacher(user: User) -> bool:
    return any(group.name == TEACHERS for group in user.groups.all())  # A list prefetches them.


def _is_admin(user: AbstractBaseUser | AnonymousUser) -> bool:
    # Sending someone who is signed in to the sign-in page would tell them nothing.
    if user.is_authenticated and not getattr(user, "is_staff", False):
        raise PermissionDenied(_("Only admins may do this."))
    return user.is_authenticated


admin_required = user_passes_test(_is_admin)
