"""What a game's start form needs to offer the visitor's own bot."""

from games.common.pages import Request
from games.common.refusal import Refusal
from games.common.visitors import is_first_visit
from games.workshop import access, exercises
from games.workshop.models import Bot
from games.workshop.opponents.models import Opponent, can_play


def has_own_bot(request: Request, exercise_slug: str) -> bool:
    if is_first_visit(request):
        return False
    version = Bot.of(request.visitor, exercises.offered()[exercise_slug]).last_saved
    return bool(version and can_play(version)) and not access.why_not_run(request)


def own_bot(request: Request, exercise_slug: str, *, is_shared: bool = False) -> Opponent:
    """Raises Refusal."""
    if why := access.why_not_run(request):
        raise Refusal(why)
    by_teacher = access.sees_answers(request)
    return Opponent.of(request.visitor, exercise_slug, by_teacher=by_teacher, is_shared=is_shared)
