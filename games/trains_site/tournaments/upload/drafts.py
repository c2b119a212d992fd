"""The files on an admin's desk, before they become a tournament."""

from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta
from functools import cached_property, lru_cache
from itertools import zip_longest
from typing import Any
from zlib import crc32

from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

from games.common.ids import id_from
from games.common.phrases import all_of, phrase, phrase_in
from games.trains.input import (
    BadInput,
    Kind,
    Part,
    Preview,
    Problem,
    Source,
    kinds_glimpsed,
    kinds_in,
    limits,
    preview_tournament,
)
from games.trains_site.tournaments import strategies
from games.trains_site.tournaments.models import DraftFile, DraftText

PASTED = phrase("pasted text")
PART_NAMES = {
    "map": phrase_in("pasted", "map"),
    "players": phrase_in("pasted", "players"),
    "cards": phrase_in("pasted", "cards"),
}
KEPT_FOR = timedelta(days=7)
MAX_FILES = 10
MAX_TYPED_FIELDS = 100  # A page has about half as many.
MAX_TOTAL_MB = 3 * limits.MAX_FILE_MB + 2  # Three full files, and some small ones.


class Draft:
    def __init__(self, key: str) -> None:
        self.key = key
        self._rows = DraftFile.objects.filter(draft=key)
        self._texts = DraftText.objects.filter(draft=key)

    @cached_property
    def files(self) -> list[DraftFile]:
        return list(self._rows.all())

    @property
    def players_files(self) -> list[DraftFile]:
        return [file for file in self.files if "players" in file.parts_in_use]

    def player_keys(self, count: int) -> list[str]:
        """Each stays with its player through every edit, and is never given to another."""
        file = self.players_files[0]
        return file.player_keys or [f"{file.pk}_{number}" for number in range(1, count + 1)]

    @property
    def fingerprint(self) -> str:
        """Changes whenever the files do."""
        files = [(file.pk, crc32(file.data)) for file in self.files]
        return id_from(str(files))

    @property
    def typing(self) -> dict[str, str]:
        return dict(self._texts.values_list("field", "text"))

    def keep_typing(self, field: str, text: str) -> bool:
        """Tells whether there was room."""
        if has_room := self._texts.exclude(field=field).count() < MAX_TYPED_FIELDS:
            DraftText.objects.update_or_create({"text": text}, draft=self.key, field=field)
        return has_room

    def forget_typing(self, but: Collection[str] = ()) -> None:
        self._texts.exclude(field__in=but).delete()

    def add(self, sources: Sequence[Source], fields: Sequence[Kind] = ()) -> None:
        """The new files take the place of whatever held the same parts. Raises BadInput.

        A broken file replaces nothing. It stays until every part that it seems to hold has
        arrived. If it shows none, that is the part of its field, or a file of the same name.
        """
        new: dict[bytes, tuple[Source, Kind | None]] = {}
        for source, field in zip_longest(sources, fields):
            new.setdefault(source.data, (source, field))
        _check_limits([len(data) for data in new])
        files: list[DraftFile] = []
        parts: set[str] = set()
        for source, field in new.values():
            held = kinds_in(source)
            parts.update(held)
            name = _pasted(held) if held and source.name == PASTED else source.name
            shown = list(held or kinds_glimpsed(source) or ([field] if field else []))
            files.append(DraftFile(draft=self.key, name=name, data=source.data, parts=shown))
        if files:
            self._store(files, parts, {source.name for source in sources})

    def replace_players(self, source: Source, *, keys: list[str]) -> None:
        """Raises BadInput."""
        file = DraftFile(draft=self.key, name=source.name, data=source.data, parts=["players"])
        file.player_keys = keys
        self._store([file], {"players"}, set())

    def rewrite(self, file: DraftFile, data: bytes) -> None:
        """Once mended, it replaces what it would have replaced on arrival. Raises BadInput."""
        _check_limits([len(data if each == file else each.data) for each in self.files])
        held = kinds_in(Source(file.name, data))
        with transaction.atomic():
            self._rows.filter(pk=file.pk).update(
                data=data, parts=held or file.parts, player_keys=[]
            )
            for older in self._rows.filter(pk__lt=file.pk):
                older.supersede(set(held))
                if older.is_superseded:
                    older.delete()
                else:
                    older.save(update_fields=["superseded"])
        self._changed()

    def remove(self, file: DraftFile) -> None:
        self._rows.filter(pk=file.pk).delete()
        self._changed()

    def clear(self) -> None:
        self._rows.delete()
        self._changed()

    def preview(self, *, shuffled: bool) -> Preview:
        """A file with no part in it shows as the unread part of the field that it came in."""
        sources = (Source(f.name, bytes(f.data), tuple(f.superseded)) for f in self.files)
        preview = _preview(tuple(sources), tuple(strategies.names()), shuffled)
        for file in self.files:
            for kind in file.parts_in_use:
                part: Any = getattr(preview, kind) or Part(file.name, None, sound=False)
                preview = preview._replace(**{kind: part})
        return preview

    def _store(self, new: list[DraftFile], parts: set[str], names: set[str]) -> None:
        olds, places = self.files, [(file.name, file.parts) for file in new]
        self._changed()
        kept = []
        for old in olds:
            old.supersede(parts)
            is_corrected = old.name in names and _shows_no_part(old)
            is_replaced = (old.name, old.parts) in places or old.is_superseded
            if not (is_corrected or is_replaced):
                kept.append(old)
        _check_limits([len(file.data) for file in kept + new])
        with transaction.atomic():
            self._rows.exclude(pk__in=[file.pk for file in kept]).delete()
            DraftFile.objects.bulk_update(kept, ["superseded"])
            DraftFile.objects.bulk_create(new)

    def _changed(self) -> None:
        vars(self).pop("files", None)


def _pasted(kinds: Iterable[Kind]) -> str:
    # Translators: Stands for a file's name, such as "pasted map and players".
    return phrase("pasted %(parts)s", parts=all_of(PART_NAMES[kind] for kind in kinds))


def _shows_no_part(file: DraftFile) -> bool:
    source = Source(file.name, bytes(file.data))
    return not (kinds_in(source) or kinds_glimpsed(source))


# Most requests leave the files as they are, and reading them is most of a request's work.
@lru_cache(maxsize=2)
def _preview(sources: tuple[Source, ...], names: tuple[str, ...], shuffled: bool) -> Preview:
    return preview_tournament(sources, strategies=names, shuffled=shuffled)


def _check_limits(sizes: Sequence[int]) -> None:
    if len(sizes) > MAX_FILES or sum(sizes) > MAX_TOTAL_MB * 1024 * 1024:
        refusal = phrase("Nothing was added: the limit is %(files)s files and %(size)s MB in all.")
        raise BadInput([Problem("", "", refusal.fill(files=MAX_FILES, size=MAX_TOTAL_MB))])


def abandoned() -> list[QuerySet[Model]]:
    """Whole drafts, so that one in use does not lose its oldest file."""
    cutoff = timezone.now() - KEPT_FOR
    recent = DraftFile.objects.filter(created__gte=cutoff).values("draft")
    return [
        DraftFile.objects.exclude(draft__in=recent),
        DraftText.objects.filter(changed__lt=cutoff),
    ]
