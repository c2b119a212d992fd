"""Tells the tournaments, which know no rooms, whose class played a round."""

from django.contrib.auth.backends import BaseBackend
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db.models import Model

from games.trains_site.contests.models import ContestRound
from games.trains_site.tournaments.access import GRADE
from games.trains_site.tournaments.models import Tournament


class RoomTeacherBackend(BaseBackend):
    def get_user_permissions(
        self, user_obj: AbstractBaseUser | AnonymousUser, obj: Model | None = None
    ) -> set[str]:
        if not (isinstance(obj, Tournament) and user_obj.is_active):
            return set()
        rounds = ContestRound.objects.filter(tournament=obj, round__room__teacher=user_obj.pk)
        return {GRADE} if rounds.exists() else set()
