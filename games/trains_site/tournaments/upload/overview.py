"""What a draft holds, and what is wrong with it, as the desk shows it."""

from collections import Counter
from functools import cached_property

from games.trains.input import Problem
from games.trains.league.schedule import SEATS, table_sizes
from games.trains.map import Destinations
from games.trains.rules import TABLE_SIZE, destinations_needed
from games.trains_site.tournaments.models import DraftFile
from games.trains_site.tournaments.upload.drafts import Draft
from games.trains_site.tournaments.upload.forms.lineup import Lineup, is_about_the_whole_list
from games.trains_site.tournaments.upload.forms.options import OptionsForm

# A larger map takes too long to draw for a preview.
MAX_DRAWN_CITIES = 100
MAX_DRAWN_CONNECTIONS = 200


class Overview:
    def __init__(self, draft: Draft, options: OptionsForm) -> None:
        self._draft = draft
        self._is_league = options.is_league
        self.preview = draft.preview(shuffled=options.is_shuffled)

    @cached_property
    def players(self) -> Lineup:
        """Empty if their file has errors: editing what could be read would lose the rest."""
        part = self.preview.players
        if not (part and part.value) or self.players_need_mending:
            return {}
        return dict(zip(self._draft.player_keys(len(part.value)), part.value, strict=True))

    @property
    def players_need_mending(self) -> bool:
        files, part = self._draft.players_files, self.preview.players
        if len(files) > 1 or any(map(self.problems_in, files)):
            return True
        return part is not None and not part.sound and not self.has_one_player

    @property
    def has_one_player(self) -> bool:
        """Too few to run, but a list has to start somewhere."""
        part = self.preview.players
        if not (part and part.value and len(part.value) == 1):
            return False
        problems = [each for each in self.preview.problems if each.source == part.source]
        return len(problems) == 1 and is_about_the_whole_list(problems[0])

    @property
    def broken_files(self) -> list[DraftFile]:
        return [file for file in self._draft.files if self.problems_in(file)]

    def problems_in(self, file: DraftFile) -> list[Problem]:
        if self.has_one_player and self._draft.players_files == [file]:
            return []
        return [problem for problem in self.preview.problems if problem.source == file.name]

    @property
    def can_draw_map(self) -> bool:
        game_map = self.preview.map.value if self.preview.map else None
        return (
            game_map is not None
            and len(game_map.cities) <= MAX_DRAWN_CITIES
            and len(game_map.connections) <= MAX_DRAWN_CONNECTIONS
        )

    @property
    def lacks_destinations(self) -> bool:
        return self.destinations < self.destinations_needed

    @cached_property
    def destinations(self) -> int:
        part = self.preview.map
        return len(Destinations(part.value)) if part and part.value else 0

    @property
    def destinations_needed(self) -> int:
        if self._is_league:
            return destinations_needed(table_sizes(max(len(self.players), 2), SEATS)[0])
        return destinations_needed(len(self.players) or TABLE_SIZE)

    @property
    def players_by_strategy(self) -> list[tuple[str, int]]:
        players = self.preview.players.value if self.preview.players else None
        return Counter(player.strategy for player in players or ()).most_common()

    @property
    def cards_by_colour(self) -> list[tuple[str, int]]:
        cards = self.preview.cards.value if self.preview.cards else None
        return sorted(Counter(cards or ()).items())
