"""Who may run code, and who may see a bot. The apps above this one add what they know."""

from collections.abc import Callable

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.dispatch import Signal

from games.common.access import is_teacher
from games.common.pages import Request
from games.common.phrases import phrase
from games.workshop.models import SWITCHED_OFF, Audience, Bot, Run, Setting

ONLY_CLASSES = phrase(
    "On this site, only members of a class can run code. "
    "Join with your teacher’s code, or ask an admin to open the workshop to everyone."
)

# Each tells whether a visitor is in a class.
membership_tests: list[Callable[[str], bool]] = []
# Each selects those of a host's bots that a request may see.
hosted_bots: list[Callable[[Request], Q]] = []
switched_off = Signal()


def why_not_run(request: Request) -> str:
    """Empty if this visitor may run code."""
    return why_not_run_for(request.visitor, is_teacher=sees_answers(request))


def why_not_run_for(visitor: str, *, is_teacher: bool) -> str:
    audience = Setting.current()
    if audience == Audience.NOBODY:
        return SWITCHED_OFF
    if audience == Audience.EVERYONE or is_teacher:
        return ""
    return "" if any(is_in(visitor) for is_in in membership_tests) else ONLY_CLASSES


def is_switched_off() -> bool:
    return Setting.current() == Audience.NOBODY


def sees_answers(request: Request) -> bool:
    user = request.user
    return isinstance(user, User) and (user.is_staff or is_teacher(user))


def visible_runs(request: Request) -> QuerySet[Run]:
    allowed = Q(visitor=request.visitor)
    for select in hosted_bots:
        allowed |= select(request)
    return Run.objects.filter(bot__in=Bot.objects.filter(allowed))
