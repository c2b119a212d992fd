"""Anyone with a run's link may watch it. The grades of a contest's round are its teacher's."""

from django.contrib.auth.models import AnonymousUser, User

from games.trains_site.tournaments.models import Tournament

# Whoever hosts a run grants this, through an authentication backend.
GRADE = "tournaments.grade"


def may_download(user: User | AnonymousUser, tournament: Tournament) -> bool:
    return not tournament.hosted_at or user.is_staff or user.has_perm(GRADE, tournament)
