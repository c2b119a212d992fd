"""django-axes stores the name and address of each failed sign-in, and locks by their number.

Signals forget them when an account changes, so that it holds for `gamesite changepassword` too.
"""

from typing import Any

from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.db.models.signals import post_delete, pre_save
from django.dispatch import receiver


@receiver(pre_save, sender=User)
def _on_save(instance: User, **signal: Any) -> None:
    stored = User.objects.filter(pk=instance.pk).first()
    if not stored:
        _forget(instance.username)
    elif (stored.username, stored.password) != (instance.username, instance.password):
        _forget(stored.username)


@receiver(post_delete, sender=User)
def _on_delete(instance: User, **signal: Any) -> None:
    _forget(instance.username)


def _forget(name: str) -> None:
    AccessAttempt.objects.filter(username__iexact=name).delete()
