from collections import Counter
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from games.common import registry
from games.common.forgetting import purge
from gamesite.visitors.models import DeviceLink

MAX_DAYS = 100 * 365


class Command(BaseCommand):
    help = "Removes what visitors have made and nobody has touched for a while. Classes stay."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, required=True, help="keep this many days")

    def handle(self, *, days: int, **options: Any) -> str:
        if not 1 <= days <= MAX_DAYS:
            raise CommandError(f"--days is {days}. Give a number from 1 to {MAX_DAYS}.")
        cutoff = timezone.now() - timedelta(days=days)
        purge(DeviceLink.expired())
        purge(Session.objects.filter(expire_date__lt=timezone.now()))
        removed = Counter(game=0)
        for data in registry.visitor_data():
            if count := data.prune(cutoff):
                removed[data.noun] += count
        return " ".join(f"{noun.title()}s removed: {count:,}." for noun, count in removed.items())
