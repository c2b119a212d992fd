"""The goals, as a student reads them. `judging` has their games."""

from games.trains_site.exercise.judging import DUEL_GAMES, JOINED, JOINING_GAMES, LEAD
from games.workshop.exercise import Goal

_DUEL = f"One against one on Europe, get {LEAD} wins ahead within {DUEL_GAMES} games."

GOALS = (
    Goal(
        "finishes",
        "Finish a game",
        "Play four games on North America, one from each seat, with no crash or illegal move.",
        (
            "The starter already does this. Save it, and then try it to watch it play.",
            "Every way through `play` must end in `return`, with a connection or `MORE_CARDS`.",
            "Any connection in `affordable(self.map, state)` is legal. If that list is empty, "
            "return `MORE_CARDS`.",
        ),
    ),
    Goal(
        "beats-buy-now",
        "Beat Buy-Now",
        f"It takes the first connection that it can pay for. {_DUEL}",
        (
            "A destination is worth 10 points if you join it, and −10 if you do not. Buy-Now "
            "never looks at its own.",
            "`cheapest_route(self.map, state, state.destinations[0])` lists the connections that "
            "you still need for your first destination. Print it, and watch it shrink.",
            "Put this at the top of `play`:\n```\n"
            "route = cheapest_route(self.map, state, state.destinations[0])\n"
            "if route:\n"
            "    for connection in route:\n"
            "        if can_pay(state, connection):\n"
            "            return connection\n"
            "    return MORE_CARDS\n```",
        ),
    ),
    Goal(
        "destinations",
        "Join both destinations",
        f"Against Buy-Now on Europe, join both in {JOINED} of {JOINING_GAMES} games.",
        (
            "Do for both destinations what you did for the first.",
            "Put both routes in one list, and take whichever connection you can pay for. A route "
            "is `None` once it is cut off, so check it with `if route:`.",
            "While you still need a connection, spend no cards on any other. Short destinations "
            "are safer too: the Reference shows how to find a route in `keep`.",
        ),
    ),
    Goal(
        "beats-planner",
        "Beat Planner",
        f"It joins its destinations too, so that is no longer enough. {_DUEL}",
        (
            "Both of you will use nearly all your rails, and join both destinations. So the 20 "
            "points for the longest path decide the game.",
            "Planner builds its routes first, and only then thinks of its path. Plan one long "
            "line that passes through your destinations’ cities, and build only that.",
            "Grow lines one city at a time with `neighbours`. Give each a worth: its length, and "
            "a bonus for each city of a destination. There are too many lines to try them all, so "
            "keep only the best 30 of each length.",
            "Save up about 30 cards before you build, and prefer the lines that they pay for. "
            "Plan again whenever Planner takes a piece of your line.",
        ),
    ),
    Goal(
        "beats-surveyor",
        "Beat Surveyor",
        f"It plans one long line, and is the best of the house bots. {_DUEL}",
        (
            "Watch Surveyor in Try. It starts to build with about 20 cards, and only hurries when "
            "it sees you build. It never gets in your way on purpose.",
            "Draw all the cards that you will need, about 46, before you build. Then plan a line "
            "that your hand pays for, and build it with no pause: the game ends before Surveyor "
            "is ready.",
            "Your path need only be longer than Surveyor’s, and `state.others[0]` is what it "
            "owns. A connection that would add 9 or more to its `longest_path` joins two of its "
            "pieces. Take that one at once.",
            "Add the routes to your destinations to each of your best lines, and choose by the "
            "`score` at the end, less the turns that it takes. Build first what Surveyor may "
            "want, and then what you could least do without.",
        ),
    ),
)
