from django.apps import AppConfig
from django.urls import register_converter

from games.common.ids import IdConverter
from games.common.phrases import Phrase
from games.common.reader import ActiveLanguage


class CommonConfig(AppConfig):
    name = "games.common"

    def ready(self) -> None:
        register_converter(IdConverter, "id")
        Phrase.reader = ActiveLanguage()
