"""Where a run's keys become names. The models ask here, so views and templates see only names.

A contest's round stores keys such as "#007", so that no change of a name rewrites it. In any other
run a player's key is the name from its file.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import Q

from games.trains.manager import Table
from games.trains.renaming import renamed


class Names(NamedTuple):
    by_key: Mapping[str, str]  # Empty if the keys are the names.

    def of(self, key: str) -> str:
        return self.by_key[key] if self.by_key else key

    def put_in(self, table: Table) -> Table:
        if not self.by_key:
            return table
        seats = tuple(map(self.of, table.seats))
        return table._replace(seats=seats, events=renamed(table.events, self.by_key))

    def among(self, *names: str) -> Q:
        """A filter for the standings that have one of these names."""
        keys = [key for key, name in self.by_key.items() if name in names]
        return Q(key__in=keys if self.by_key else names)

    def containing(self, text: str) -> Q:
        """A filter for those that have this in their name, in any letter case."""
        if self.by_key:
            return self.among(*(n for n in self.by_key.values() if text.lower() in n.lower()))
        # SQLite's `icontains` is quicker, but knows the letter case of A to Z alone.
        return Q(key__icontains=text) if text.isascii() else Q(key__iregex=re.escape(text))
