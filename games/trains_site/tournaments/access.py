"""Anyone with a run's link may watch it. The grades of a contest's round are its teacher's."""

from django.contrib.auth.models import AnonymousUser, User

from games.trains_site.tournaments.models import Tournament


def may_download(user: User | AnonymousUser, tournament: Tournament) -> bool:
    return not tournament.room or user.is_staff or tournament.room.teacher_id == user.pk
