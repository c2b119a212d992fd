"""What `serve` and `runserver` do before they take requests."""

import os

from django.contrib.auth.models import User
from django.core.management import call_command
from django.urls import reverse

from games.common.locks import lock
from games.tournaments import jobs, sample
from gamesite.accounts import first_admin_token, has_admin


def migrate() -> None:
    with lock("migrate", wait=True):
        call_command("migrate", verbosity=0, interactive=False)
        jobs.migrate()


def prepare_site() -> None:
    migrate()
    with lock("prepare", wait=True):
        sample.tournament()
        password = os.environ.get("GAMESITE_ADMIN_PASSWORD")
        if password and not has_admin():
            admin = User.objects.filter(username="admin").first() or User(username="admin")
            admin.is_active = admin.is_staff = admin.is_superuser = True
            admin.set_password(password)
            admin.save()


def first_admin_notice(address: str) -> str:
    if has_admin():
        return ""
    link = address + reverse("first_admin", args=[first_admin_token()])
    return f"There is no admin yet. Create the first one at\n  {link}\n"
