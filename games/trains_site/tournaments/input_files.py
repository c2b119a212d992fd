"""A run's inputs, as the files that it could have been given."""

from games.trains.input import Source, TournamentInput, writing


def as_files(inputs: TournamentInput) -> list[Source]:
    texts = {
        "map.json": writing.map_to_text(inputs.map),
        "players.json": writing.players_to_text(inputs.players),
    }
    if inputs.cards is not None:
        texts["cards.json"] = writing.cards_to_text(inputs.cards)
    return [Source(name, text.encode()) for name, text in texts.items()]
