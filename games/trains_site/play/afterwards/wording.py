"""The review's facts, and how a score compares, as sentences to the player."""

from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from games.common.phrases import translated
from games.common.text import isolated
from games.trains.scoring import DESTINATION_POINTS, LONGEST_PATH_POINTS
from games.trains_site.play.afterwards import review
from games.trains_site.play.coaching import between


class Line(NamedTuple):
    turn: int
    text: str
    is_good: bool


def line(moment: review.Moment) -> Line:
    is_good = isinstance(moment, review.Joined) or (
        isinstance(moment, review.LongestPath) and moment.own >= moment.others
    )
    return Line(moment.turn, " ".join(_sentences(moment)), is_good)


def _sentences(moment: review.Moment) -> list[str]:
    match moment:
        case review.Joined(_, goal, by_bot=True):
            joined = gettext("A bot joined %(destination)s for you.")
            return [joined % {"destination": between(goal)}]
        case review.Joined(_, goal):
            return [gettext("You joined %(destination)s.") % {"destination": between(goal)}]
        case review.Lost(turn, taken):
            return [_taken(turn, taken), _lost(moment), _cost()]
        case review.Detour(turn, taken, goal, extra):
            longer = ngettext(
                "Your shortest way for %(destination)s grew by %(count)d segment.",
                "Your shortest way for %(destination)s grew by %(count)d segments.",
                extra,
            )
            return [_taken(turn, taken), longer % {"destination": between(goal), "count": extra}]
        case review.Overspent():
            return [_overspent(moment), _cost()]
        case review.Unfinished():
            return [_unfinished(moment), _cost()]
        case review.Unused():
            return _unused(moment)
        case review.LongestPath():
            return [_path(moment)]


def _taken(turn: int, taken: review.Taken) -> str:
    if taken.could_on:
        text = gettext(
            "You could have taken %(connection)s on turn %(chance)d, "
            "and %(name)s took it on turn %(turn)d."
        )
    elif taken.bot_could:
        text = gettext(
            "%(name)s took %(connection)s, "
            "which you could pay for only on turns that a bot played for you."
        )
    else:
        text = gettext("%(name)s took %(connection)s before you could pay for it.")
    names = {"connection": between(taken.connection), "name": translated(isolated(taken.by))}
    return text % (names | {"chance": taken.could_on, "turn": turn})


def _lost(lost: review.Lost) -> str:
    if lost.is_cut_off:
        text = gettext("That cut off %(destination)s.")
    else:
        text = gettext("You had too few rails to go round for %(destination)s.")
    return text % {"destination": between(lost.destination)}


def _overspent(spent: review.Overspent) -> str:
    if spent.by_bot:
        text = gettext(
            "A bot took %(connection)s for you, which left too few rails for %(destination)s."
        )
    else:
        text = gettext("Taking %(connection)s left you too few rails for %(destination)s.")
    names = {"connection": between(spent.connection), "destination": between(spent.destination)}
    return text % names


def _unfinished(moment: review.Unfinished) -> str:
    if moment.short is None:
        text = gettext("%(destination)s needed more rails than a player has.")
    else:
        text = ngettext(
            "You ended %(count)d segment short of joining %(destination)s.",
            "You ended %(count)d segments short of joining %(destination)s.",
            moment.short,
        )
    return text % {"destination": between(moment.destination), "count": moment.short}


def _cost() -> str:
    return gettext("It scored −%(points)d in place of +%(points)d.") % {
        "points": DESTINATION_POINTS
    }


def _unused(unused: review.Unused) -> list[str]:
    left = gettext("Cards left unused: %(cards)d. Rails left unused: %(rails)d.")
    sentences = [left % {"cards": unused.cards, "rails": unused.rails}]
    if link := unused.affordable:
        chance = gettext("On your last turn you could have taken %(connection)s, for +%(points)d.")
        sentences.append(chance % {"connection": between(link), "points": link.length})
    if unused.is_played_out:
        sentences.append(gettext("Your forced draws after this turn are not counted."))
    return sentences


def _path(path: review.LongestPath) -> str:
    gap = abs(path.own - path.others)
    if path.own < path.others:
        text = ngettext(
            "Your path of %(own)d was %(gap)d segment off the longest, which scored +%(points)d.",
            "Your path of %(own)d was %(gap)d segments off the longest, which scored +%(points)d.",
            gap,
        )
    elif gap:
        text = ngettext(
            "Your path of %(own)d was the longest by %(gap)d segment, and scored +%(points)d.",
            "Your path of %(own)d was the longest by %(gap)d segments, and scored +%(points)d.",
            gap,
        )
    else:
        text = gettext("Your path of %(own)d tied for the longest, and scored +%(points)d.")
    return text % {"own": path.own, "gap": gap, "points": LONGEST_PATH_POINTS}
