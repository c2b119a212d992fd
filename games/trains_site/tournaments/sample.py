"""The sample tournament, which anyone may see."""

from games.common.jobs.models import Status
from games.common.locks import lock
from games.trains import roster
from games.trains.input import Source, read_tournament, writing
from games.trains.sample import FOLDER
from games.trains_site.maps.gallery import GALLERY
from games.trains_site.tournaments.knockout import running
from games.trains_site.tournaments.models import SAMPLE_TITLE, Tournament

FILES = ("map.json", "players.json", "cards.json")


def source(name: str) -> Source:
    if name == "map.json":  # Europe, the library's sample, has too little track for tables of 8.
        return Source(name, writing.map_to_text(GALLERY["north-america"].map).encode())
    return Source(name, (FOLDER / name).read_bytes())


def tournament() -> Tournament:
    """Played on first use, and right here: it takes a moment, and needs no worker."""
    finished = Tournament.objects.filter(is_sample=True, status=Status.FINISHED)
    if sample := finished.first():
        return sample
    with lock("sample", wait=True):
        if not finished.exists():
            Tournament.objects.filter(is_sample=True).delete()
            inputs = read_tournament(map(source, FILES), strategies=roster.strategy_names())
            sample = Tournament.objects.enter(
                inputs, title=SAMPLE_TITLE, is_sample=True, status=Status.RUNNING
            )
            running.run(sample.key, sample.attempt)
    return finished.get()
