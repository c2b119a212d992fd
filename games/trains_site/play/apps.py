from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "games.trains_site.play"
    label = "trains_tables"  # Its tables are named after this.
