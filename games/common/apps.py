from django.apps import AppConfig
from django.urls import register_converter

from games.common.ids import IdConverter


class CommonConfig(AppConfig):
    name = "games.common"

    def ready(self) -> None:
        register_converter(IdConverter, "id")
