"""The calendar of Today's boards, from which any earlier day can be played."""

from datetime import date, timedelta

from owlsweeper.app.context import Context
from owlsweeper.app.play import entries, run_of_days
from owlsweeper.app.protocol.blocks import Calendar, Day, DayState
from owlsweeper.app.views import link
from owlsweeper.app.words import WEEKDAYS, date_words, month_words

_STATES: dict[DayState, str] = {
    "cleared": "cleared",
    "late": "cleared later",
    "half-played": "half played",
    "open": "not cleared",
    "future": "not out yet",
}


def calendar(context: Context, month: date) -> Calendar:
    following = (month + timedelta(days=31)).replace(day=1)
    days: list[Day | None] = [None] * month.weekday()
    unfinished, length = set(entries.unfinished(context.player)), (following - month).days
    days += [_day(context, month + timedelta(days=n), unfinished) for n in range(length)]
    days += [None] * (-len(days) % 7)
    earlier = link("Earlier", f"records/{(month - timedelta(days=1)).isoformat()[:7]}")
    later = link("Later", f"records/{following.isoformat()[:7]}")
    later["disabled"] = following > context.intent.today
    return {
        "type": "calendar",
        "label": month_words(month),
        "head": [weekday[:3] for weekday in WEEKDAYS],
        "weeks": [days[monday : monday + 7] for monday in range(0, len(days), 7)],
        "key": [(state, words) for state, words in _STATES.items() if state != "future"],
        "actions": [earlier, later],
    }


def _day(context: Context, day: date, unfinished: set[str]) -> Day:
    today = context.intent.today
    shown: Day = {"day": day.day, "state": "future", "today": day == today, "words": ""}
    if day <= today:
        shown["state"], shown["to"] = run_of_days.state(context.saves, day), f"begin/{day}"
    if shown["state"] == "open" and day.isoformat() in unfinished:
        shown["state"] = "half-played"
    shown["words"] = f"{date_words(day)}, {_STATES[shown['state']]}"
    return shown
