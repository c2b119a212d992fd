"""Anyone with a run's link may watch it. The grades of a contest's round are its teacher's."""

from django.contrib.auth.models import AnonymousUser, User

from games.trains_site.tournaments.models import Tournament


def may_download(user: User | AnonymousUser, tournament: Tournament) -> bool:
    room = tournament.room
    return not room or user.is_staff or room.teachers.filter(pk=user.pk or 0).exists()
