"""A fault in words, for each audience. A sentence may name any field of the Fault."""

from games.trains.events import MAX_SENT_LENGTH, Fault, FaultCode

SANDBOX_LACKS = "It may need more than the sandbox has"
OPT_OUT = "If you trust the file, {opt_out}"

_NO_CRASH = "A player must answer every call without crashing."
FOR_THE_RECORD: dict[FaultCode, str] = {
    "game over": "The game is over.",
    "not offered": (
        "A player must hand back three different destinations out of those it was offered."
    ),
    "not on the map": "A player may only acquire a connection that is on the map.",
    "owned": "A player may only acquire a connection that nobody owns.",
    "too few rails": "This connection takes {length} rails, and the player had {number}.",
    "too few cards": "This connection takes {length} {colour} cards, and the player had {number}.",
    "no map": "A player must answer the start of a tournament with a map.",
    "not three returned": "A player must hand back exactly three destinations.",
    "no action": "A turn must ask for more cards or name one connection.",
    "not two kept": "A strategy must keep two of the destinations offered.",
    "no move": "A strategy must play MORE_CARDS or a Connection.",
    "garbled": "A strategy's answer must be short and well-formed.",
    "broken stream": "An answer must be {detail}.",
    "wrong form": "An answer must have the form that its call asks for ({detail}).",
    "late": "A player must answer every call in time.",
    "exception": _NO_CRASH,
    "slow to load": _NO_CRASH,
    "process ended": _NO_CRASH,
    "python stopped": _NO_CRASH,
    "disconnected": _NO_CRASH,
    "in words": "{detail}",
}
_CRASHES: dict[FaultCode, str] = {
    "slow to load": "{file} was still loading after {number:g} s",
    "process ended": "{file} ended its process, with status {number}",
    "python stopped": "{file} stopped Python itself",
    "disconnected": "the connection closed after {sent}",
}
FOR_A_PERSON: dict[FaultCode, str] = {
    "game over": "The game is over.",
    "not offered": "You must hand back three different destinations out of those you were offered.",
    "not on the map": "You may only acquire a connection that is on the map.",
    "owned": "You may only acquire a connection that nobody owns.",
    "too few rails": "This connection takes {length} rails, and you have {number}.",
    "too few cards": "This connection takes {length} {colour} cards, and you have {number}.",
    "no action": "A turn must ask for more cards or name one connection.",
}
# Each follows "Line 11: ". The bot is in the sandbox, so it can have no other fault.
FOR_AN_AUTHOR: dict[FaultCode, str] = {
    "not on the map": "`play` returned {answer}, which is not on the map.",
    "owned": "`play` returned {answer}, which is already owned.",
    "too few rails": "`play` returned {answer}. That takes {length} rails, and you had {number}.",
    "too few cards": (
        "`play` returned {answer}. That takes {length} {colour} cards, and you had {number}."
    ),
    "not three returned": "`keep` must return two of the destinations offered.",
    "not two kept": "`keep` returned {answer}. It must return two of the destinations offered.",
    "no move": "`play` returned {answer}. It must return MORE_CARDS or a Connection.",
    "no action": "`play` must return MORE_CARDS or a Connection.",
    "garbled": "The answer of `{method}` could not be read.",
    "late": (
        "`{method}` ran out of time. A decision may take about 2 seconds, and a whole game "
        "{game_seconds}. Is there an endless loop?"
    ),
    "exception": "{answer}",
    "slow to load": "Your file was still loading after {number:g} s. Is there an endless loop?",
    "python stopped": "Your bot stopped Python itself.",
}
_NO_RETURN = "`{method}` ended without `return`."


def fill(sentence: str, fault: Fault, **more: object) -> str:
    connection = fault.connection._asdict() if fault.connection else {}
    return sentence.format_map(fault._asdict() | connection | more)


def rule_broken(fault: Fault) -> str:
    return fill(FOR_THE_RECORD[fault.code], fault)


def to_a_person(fault: Fault) -> str:
    """Why a move at the table is refused."""
    return fill(FOR_A_PERSON[fault.code], fault)


def to_an_author(fault: Fault, method: str, game_seconds: int) -> str:
    """Why a bot was ejected, when that method of its strategy was asked."""
    gave_none = fault.code in ("not two kept", "no move") and fault.sent == repr(None)
    sentence = _NO_RETURN if gave_none else FOR_AN_AUTHOR[fault.code]
    answer = what_was_sent(fault._replace(file="", line=0))
    words = {"answer": answer, "method": method, "game_seconds": game_seconds}
    return fill("Line {line}: " + sentence, fault, **words)


def what_was_sent(fault: Fault) -> str:
    """The answer, or how the player crashed, as a short text to quote. It may be empty."""
    if fault.code == "in words":
        return fault.sent
    advice = fill(f". {SANDBOX_LACKS}. {OPT_OUT}", fault) if fault.opt_out else ""
    text, room = _evidence(fault), MAX_SENT_LENGTH - len(advice)
    return (text if len(text) <= room else text[: room - 1] + "…") + advice


def _evidence(fault: Fault) -> str:
    if fault.connection:
        return fill("{first} – {second}, {colour}, length {length}", fault)
    if fault == Fault("disconnected"):
        return "the connection closed"
    if fault.code in _CRASHES:
        return fill(_CRASHES[fault.code], fault)
    place = fill("{file}, line {line}", fault) if fault.line else fault.file
    return ": ".join(filter(None, (place, fault.exception, fault.sent)))
