"""The files on an admin's desk, before they become a tournament."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import zip_longest

from django.db import transaction
from django.utils import timezone

from games.tournaments import strategies
from games.tournaments.models import DraftFile
from games.trains.formats import writing
from games.trains.formats.inputs import (
    Kind,
    Preview,
    Source,
    TournamentInput,
    kinds_in,
    preview_tournament,
    read_tournament,
)

KEPT_FOR = timedelta(days=7)


class Draft:
    def __init__(self, key: str) -> None:
        self.key = key  # The tournament gets it too, so a draft runs only once.
        self._rows = DraftFile.objects.filter(draft=key)

    @property
    def files(self) -> list[DraftFile]:
        return list(self._rows.all())

    def add(self, sources: Sequence[Source], fields: Sequence[Kind] = ()) -> None:
        """The new files take the place of whatever held the same parts.

        A file with no part in it replaces nothing, and stays until its field's part arrives.
        """
        new: dict[bytes, DraftFile] = {}
        parts: set[str] = set()
        for source, field in zip_longest(sources, fields):
            held = kinds_in(source)
            parts.update(held)
            file = DraftFile(draft=self.key, name=source.name, data=source.data)
            file.parts = list(held) or ([field] if field else [])
            new.setdefault(source.data, file)
        if not new:
            return
        with transaction.atomic():
            DraftFile.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()
            for old in self._rows.defer("data"):
                if any((old.name, old.parts) == (file.name, file.parts) for file in new.values()):
                    old.delete()
                else:
                    _supersede(old, parts)
            DraftFile.objects.bulk_create(new.values())

    def rewrite(self, file: DraftFile, data: bytes) -> None:
        self._rows.filter(pk=file.pk).update(data=data, parts=kinds_in(Source(file.name, data)))

    def remove(self, file_id: int) -> None:
        self._rows.filter(pk=file_id).delete()

    def clear(self) -> None:
        self._rows.delete()

    def preview(self, *, shuffled: bool = False) -> Preview:
        return preview_tournament(self._sources(), strategies=strategies.names(), shuffled=shuffled)

    def read(self, *, shuffled: bool) -> TournamentInput:
        """Raises BadInput."""
        return read_tournament(self._sources(), strategies=strategies.names(), shuffled=shuffled)

    def _sources(self) -> list[Source]:
        return [Source(file.name, bytes(file.data), tuple(file.superseded)) for file in self.files]


def as_files(inputs: TournamentInput) -> list[Source]:
    texts = {
        "map.json": writing.map_to_text(inputs.map),
        "players.json": writing.players_to_text(inputs.players),
    }
    if inputs.cards is not None:
        texts["cards.json"] = writing.cards_to_text(inputs.cards)
    return [Source(name, text.encode()) for name, text in texts.items()]


def _supersede(file: DraftFile, parts: set[str]) -> None:
    file.superseded = sorted({*file.superseded, *parts})
    if not file.parts or set(file.parts) - set(file.superseded):
        file.save(update_fields=["superseded"])
    else:
        file.delete()
