from django.contrib.auth.decorators import user_passes_test
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser, User
from django.core.exceptions import PermissionDenied

TEACHERS = "Teachers"  # A group of accounts.


def _may_teach(user: AbstractBaseUser | AnonymousUser) -> bool:
    if not isinstance(user, User):
        return False
    if not (user.is_staff or is_teacher(user)):
        raise PermissionDenied("Only teachers open rooms. An admin can make you one.")
    return True


def is_teacher(user: User) -> bool:
    return any(group.name == TEACHERS for group in user.groups.all())  # A list prefetches them.


teacher_required = user_passes_test(_may_teach)
