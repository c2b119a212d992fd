"""What the projector shows of a round, while it is played and afterwards."""

from typing import Any

from games.classrooms.ranking import leaderboard
from games.common.jobs.models import Status
from games.trains_site.tournaments.league import counting, timing
from games.trains_site.tournaments.models import Tournament


def version(run: Tournament) -> str:
    """Changes with each game, and with what the clock alone brings."""
    return f"{run.round}-{run.done}-{run.needs_worker:d}-{timing.is_time_up(run):d}"


def refresh_context(run: Tournament | None) -> dict[str, Any]:
    """When the clock will next change that version, which no signal tells."""
    if not (run and run.is_under_way):
        return {}
    stop = None if timing.is_time_up(run) and not run.deals_played else timing.stops_at(run)
    return {"changes_at": min(filter(None, [stop, run.worker_due]), default=None)}


def standings_context(run: Tournament | None, everyone: bool) -> dict[str, Any]:
    if not (run and run.is_league and (run.is_under_way or run.status == Status.FINISHED)):
        return {}
    rows = [row._replace(name=run.names.of(row.name)) for row in counting.standings(run)]
    leaders = leaderboard([(r.place, r) for r in rows], lambda row: row.score, everyone=everyone)
    context = {
        "deals": rows[0].totals.deals if rows else 0,
        "leaders": [row for _, row in leaders.rows],
        "more_tied": leaders.more_tied,
        "slow_bots": timing.slow_bots(run),
    }
    if not run.is_under_way:
        return context
    return context | {
        "outlook": timing.outlook(run),
        "seconds_left": timing.seconds_left(run),
        "time_left": "{}:{:02}".format(*divmod(timing.seconds_left(run), 60)),
    }
