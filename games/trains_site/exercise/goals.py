"""The goals, as a student reads them. `judging` has their games."""

from games.common.phrases import joined, phrase
from games.trains_site.exercise.judging import DUEL_GAMES, JOINED, JOINING_GAMES, LEAD
from games.workshop.exercise import Goal, with_example

_DUEL = phrase(
    "One against one on Europe, get %(lead)s wins ahead within %(games)s games.",
    lead=LEAD,
    games=DUEL_GAMES,
)

_ROUTE = """\
route = cheapest_route(self.map, state, state.destinations[0])
if route:
    for connection in route:
        if can_pay(state, connection):
            return connection
    return MORE_CARDS
"""

GOALS = (
    Goal(
        "finishes",
        phrase("Finish a game"),
        phrase(
            "Play four games on North America, one from each seat, with no crash or illegal move."
        ),
        (
            phrase("The starter already does this. Save it, and then try it to watch it play."),
            phrase(
                "Every way through `play` must end in `return`, with a connection or `MORE_CARDS`."
            ),
            phrase(
                "Any connection in `affordable(self.map, state)` is legal. If that list is empty, "
                "return `MORE_CARDS`."
            ),
        ),
    ),
    Goal(
        "beats-buy-now",
        phrase("Beat Buy-Now"),
        joined(" ", [phrase("It takes the first connection that it can pay for."), _DUEL]),
        (
            phrase(
                "A destination is worth 10 points if you join it, and −10 if you do not. Buy-Now "
                "never looks at its own."
            ),
            phrase(
                "`cheapest_route(self.map, state, state.destinations[0])` lists the connections "
                "that you still need for your first destination. Print it, and watch it shrink."
            ),
            with_example(phrase("Put this at the top of `play`:"), _ROUTE),
        ),
    ),
    Goal(
        "destinations",
        phrase("Join both destinations"),
        phrase(
            "Against Buy-Now on Europe, join both in %(joined)s of %(games)s games.",
            joined=JOINED,
            games=JOINING_GAMES,
        ),
        (
            phrase("Do for both destinations what you did for the first."),
            phrase(
                "Put both routes in one list, and take whichever connection you can pay for. A "
                "route is `None` once it is cut off, so check it with `if route:`."
            ),
            phrase(
                "While you still need a connection, spend no cards on any other. Short "
                "destinations are safer too: the Reference shows how to find a route in `keep`."
            ),
        ),
    ),
    Goal(
        "beats-planner",
        phrase("Beat Planner"),
        joined(" ", [phrase("It joins its destinations too, so that is no longer enough."), _DUEL]),
        (
            phrase(
                "Both of you will use nearly all your rails, and join both destinations. So the 20 "
                "points for the longest path decide the game."
            ),
            phrase(
                "Planner builds its routes first, and only then thinks of its path. Plan one long "
                "line that passes through your destinations’ cities, and build only that."
            ),
            phrase(
                "Grow lines one city at a time with `neighbours`. Give each a worth: its length, "
                "and a bonus for each city of a destination. There are too many lines to try them "
                "all, so keep only the best 30 of each length."
            ),
            phrase(
                "Save up about 30 cards before you build, and prefer the lines that they pay for. "
                "Plan again whenever Planner takes a piece of your line."
            ),
        ),
    ),
    Goal(
        "beats-surveyor",
        phrase("Beat Surveyor"),
        joined(" ", [phrase("It plans one long line, and is the best of the house bots."), _DUEL]),
        (
            phrase(
                "Watch Surveyor in Try. It starts to build with about 20 cards, and only hurries "
                "when it sees you build. It never gets in your way on purpose."
            ),
            phrase(
                "Draw all the cards that you will need, about 46, before you build. Then plan a "
                "line that your hand pays for, and build it with no pause: the game ends before "
                "Surveyor is ready."
            ),
            phrase(
                "Your path need only be longer than Surveyor’s, and `state.others[0]` is what it "
                "owns. A connection that would add 9 or more to its `longest_path` joins two of "
                "its pieces. Take that one at once."
            ),
            phrase(
                "Add the routes to your destinations to each of your best lines, and choose by the "
                "`score` at the end, less the turns that it takes. Build first what Surveyor may "
                "want, and then what you could least do without."
            ),
        ),
    ),
)
