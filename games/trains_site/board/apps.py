from django.apps import AppConfig


class BoardConfig(AppConfig):
    name = "games.trains_site.board"
    label = "trains_board"  # Its tables are named after this.
