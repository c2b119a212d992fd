"""A fault in words, for each audience."""

from games.common.phrases import Phrase, joined, number, phrase, plural
from games.trains.colours import COLOUR_NAMES
from games.trains.events import MAX_SENT_LENGTH, Fault, FaultCode
from games.trains.map import Connection

SANDBOX_LACKS = phrase("It may need more than the sandbox has")
# Translators: opt_out is an instruction, such as "add --no-sandbox".
OPT_OUT = phrase("If you trust the file, %(opt_out)s")
NO_SANDBOX = phrase("add --no-sandbox")
TRUST_THE_FOLDER = phrase("set GAMESITE_TRUST_STRATEGIES=1")
_OPT_OUTS: dict[str, Phrase] = {each: each for each in (NO_SANDBOX, TRUST_THE_FOLDER)}  # as stored

_GAME_OVER = phrase("The game is over.")
_NO_ACTION = phrase("A turn must ask for more cards or name one connection.")
_NO_CRASH = phrase("A player must answer every call without crashing.")
FOR_THE_RECORD: dict[FaultCode, Phrase] = {
    "game over": _GAME_OVER,
    "not offered": phrase(
        "A player must hand back three different destinations out of those it was offered."
    ),
    "not on the map": phrase("A player may only acquire a connection that is on the map."),
    "owned": phrase("A player may only acquire a connection that nobody owns."),
    "too few rails": plural(
        "This connection takes %(count)s rail, and the player had %(number)s.",
        "This connection takes %(count)s rails, and the player had %(number)s.",
    ),
    "too few cards": plural(
        "This connection takes %(count)s %(colour)s card, and the player had %(number)s.",
        "This connection takes %(count)s %(colour)s cards, and the player had %(number)s.",
    ),
    "no map": phrase("A player must answer the start of a tournament with a map."),
    "not three returned": phrase("A player must hand back exactly three destinations."),
    "no action": _NO_ACTION,
    "not two kept": phrase("A strategy must keep two of the destinations offered."),
    "no move": phrase("A strategy must play MORE_CARDS or a Connection."),
    "garbled": phrase("A strategy's answer must be short and well-formed."),
    # Translators: detail is the network protocol's own complaint, which stays in English.
    "broken stream": phrase("An answer must be %(detail)s."),
    "wrong form": phrase("An answer must have the form that its call asks for (%(detail)s)."),
    "late": phrase("A player must answer every call in time."),
    "exception": _NO_CRASH,
    "slow to load": _NO_CRASH,
    "process ended": _NO_CRASH,
    "python stopped": _NO_CRASH,
    "disconnected": _NO_CRASH,
}
_CRASHES: dict[FaultCode, Phrase] = {
    "slow to load": phrase("%(file)s was still loading after %(number)s s"),
    "process ended": phrase("%(file)s ended its process, with status %(number)s"),
    "python stopped": phrase("%(file)s stopped Python itself"),
    "disconnected": phrase("the connection closed after %(sent)s"),
}
FOR_A_PERSON: dict[FaultCode, Phrase] = {
    "game over": _GAME_OVER,
    "not offered": phrase(
        "You must hand back three different destinations out of those you were offered."
    ),
    "not on the map": phrase("You may only acquire a connection that is on the map."),
    "owned": phrase("You may only acquire a connection that nobody owns."),
    "too few rails": plural(
        "This connection takes %(count)s rail, and you have %(number)s.",
        "This connection takes %(count)s rails, and you have %(number)s.",
    ),
    "too few cards": plural(
        "This connection takes %(count)s %(colour)s card, and you have %(number)s.",
        "This connection takes %(count)s %(colour)s cards, and you have %(number)s.",
    ),
    "no action": _NO_ACTION,
}
# Each follows "Line 11: ". The bot is in the sandbox, so it can have no other fault.
FOR_AN_AUTHOR: dict[FaultCode, Phrase] = {
    "not on the map": phrase("`play` returned %(answer)s, which is not on the map."),
    "owned": phrase("`play` returned %(answer)s, which is already owned."),
    "too few rails": plural(
        "`play` returned %(answer)s. That takes %(count)s rail, and you had %(number)s.",
        "`play` returned %(answer)s. That takes %(count)s rails, and you had %(number)s.",
    ),
    "too few cards": plural(
        "`play` returned %(answer)s. That takes %(count)s %(colour)s card, and you had %(number)s.",
        "`play` returned %(answer)s. That takes %(count)s %(colour)s cards, "
        "and you had %(number)s.",
    ),
    "not three returned": phrase("`keep` must return two of the destinations offered."),
    "not two kept": phrase(
        "`keep` returned %(answer)s. It must return two of the destinations offered."
    ),
    "no move": phrase("`play` returned %(answer)s. It must return MORE_CARDS or a Connection."),
    "no action": phrase("`play` must return MORE_CARDS or a Connection."),
    "garbled": phrase("The answer of `%(method)s` could not be read."),
    "late": phrase(
        "`%(method)s` ran out of time. A decision may take about 2 seconds, and a whole game "
        "%(game_seconds)s. Is there an endless loop?"
    ),
    "slow to load": phrase(
        "Your file was still loading after %(number)s s. Is there an endless loop?"
    ),
    "python stopped": phrase("Your bot stopped Python itself."),
}
_NO_RETURN = phrase("`%(method)s` ended without `return`.")


def rule_broken(fault: Fault) -> str:
    return fault.detail if fault.code == "in words" else _fill(FOR_THE_RECORD[fault.code], fault)


def to_a_person(fault: Fault) -> Phrase:
    """Why a move at the table is refused."""
    return _fill(FOR_A_PERSON[fault.code], fault)


def to_an_author(fault: Fault, method: str, game_seconds: int) -> Phrase:
    """Why a bot was ejected, when that method of its strategy was asked."""
    why = answer = what_was_sent(fault._replace(file="", line=0))
    if fault.code != "exception":
        gave_none = fault.code in ("not two kept", "no move") and fault.sent == repr(None)
        sentence = _NO_RETURN if gave_none else FOR_AN_AUTHOR[fault.code]
        why = _fill(sentence, fault, answer=answer, method=method, game_seconds=game_seconds)
    return phrase("Line %(line)s: %(why)s", line=str(fault.line), why=why)


def what_was_sent(fault: Fault) -> str:
    """The answer, or how the player crashed, as a short text to quote. It may be empty."""
    if fault.code == "in words":
        return fault.sent
    opt_out = _OPT_OUTS.get(fault.opt_out, fault.opt_out)
    advice = [SANDBOX_LACKS, OPT_OUT.fill(opt_out=opt_out)] if opt_out else []
    text, room = _evidence(fault), MAX_SENT_LENGTH - len(". ".join(["", *advice]))
    return joined(". ", [text if len(text) <= room else text[: room - 1] + "…", *advice])


def _fill(sentence: Phrase, fault: Fault, **values: object) -> Phrase:
    if connection := fault.connection:
        values |= {"count": connection.length, "colour": _colour(connection)}
    return sentence.fill(number=number(fault.number, ".15g"), detail=fault.detail, **values)


def _evidence(fault: Fault) -> str:
    if connection := fault.connection:
        return phrase(
            "%(cities)s, %(colour)s, length %(length)s",
            cities=joined(" – ", connection[:2]),
            colour=_colour(connection),
            length=str(connection.length),
        )
    if fault == Fault("disconnected"):
        return phrase("the connection closed")
    if fault.code in _CRASHES:
        return _fill(_CRASHES[fault.code], fault, file=fault.file, sent=fault.sent)
    place = fault.file
    if fault.line:
        place = phrase("%(file)s, line %(line)s", file=fault.file, line=str(fault.line))
    return joined(": ", filter(None, (place, fault.exception, fault.sent)))


def _colour(connection: Connection) -> str:
    return COLOUR_NAMES.get(connection.colour, connection.colour)  # A bot may make one up.
