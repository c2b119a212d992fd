from django.contrib.auth.decorators import user_passes_test
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser, User
from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from games.common.access import is_teacher


def _may_teach(user: AbstractBaseUser | AnonymousUser) -> bool:
    if not isinstance(user, User):
        return False
    if not (user.is_staff or is_teacher(user)):
        raise PermissionDenied(_("Only teachers open rooms. An admin can make you one."))
    return True


teacher_required = user_passes_test(_may_teach)
