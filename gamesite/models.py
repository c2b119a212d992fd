from django.db import models


class FirstAdminLink(models.Model):
    """The secret part of the link that creates the first admin. Using the link deletes it."""

    token = models.TextField()
