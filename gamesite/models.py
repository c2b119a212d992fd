from django.db import models, transaction


class FirstAdminLink(models.Model):
    """The secret part of the link that creates the first admin. Using the link deletes it."""

    token = models.TextField()


class SchoolNotice(models.Model):
    """What an admin has added to the privacy page. There is one row at most."""

    text = models.TextField()

    @classmethod
    def read(cls) -> str:
        return cls.objects.values_list("text", flat=True).first() or ""

    @classmethod
    @transaction.atomic
    def write(cls, text: str) -> None:
        cls.objects.all().delete()  # Which erases the old text from SQLite's log too.
        cls.objects.update_or_create(pk=1, defaults={"text": text})
