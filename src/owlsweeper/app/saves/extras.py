"""Fields added since the first release are stored beside their record, and not in it.

The first release takes a record with a field that it does not know for a damaged one, and it may
still be running in an old tab. So one `Player` is stored as two texts:

    player          {"settings": {"theme": "dark", ...}, "climb": 7, ...}
    player#extras   {"settings": {"sound": true}}

That release never reads the second, and backs it up with the first. It may put another game or
note in the first, so extras repeat their owner's `name` or `text`, and lapse when that differs.
"""

from owlsweeper.app.saves.migrations import Fields

EXTRAS = "#extras"
"""Ends the key of a record's extras. In joined fields, it lists the names that came from there."""

FIRST_FIELDS = {
    kind: frozenset(names.split())
    for kind, names in {
        "Terms": "shape width height mines luck right_to_left",
        "Settings": """long_press tap_opens_round questions_on_squares questions_on_hexagons theme
            right_to_left no_guessing""",
        "Player": """settings custom climb half_played cleared finished best_lists stumbles
            practised""",
        "OwlNote": "title text pattern marks letters steps goes_on",
        "SavedGame": """level terms name revision last_intent step day on_time mines start moves
            clock clicks helps mine_hit counted number ended flagging odds_shown said""",
        "BestTimes": "title times",
        "LatestTimes": "times",
        "Year": "days",
        "SavedPosition": "position name revision place said solved flagging odds_shown",
    }.items()
}
"""By class, exactly the fields of the first release. Never add to it."""

PARTS = ("settings", "custom", "terms", "said")
"""The first release's fields that hold an object with fields of its own."""
_IDENTITIES = ("name", "text")


def take_extras(fields: Fields) -> Fields:
    """Removes from `fields` those listed under EXTRAS, its parts' too, and returns them."""
    extras = {name: fields.pop(name) for name in fields.pop(EXTRAS, ()) if name in fields}
    for name in PARTS:
        if isinstance(fields.get(name), dict) and (inner := take_extras(fields[name])):
            extras[name] = inner
    if extras:
        extras |= {name: fields[name] for name in _IDENTITIES if name in fields}
    return extras


def join_extras(fields: Fields, extras: Fields) -> None:
    if any(extras.get(name) != fields[name] for name in _IDENTITIES if name in fields):
        return
    added = {name: value for name, value in extras.items() if name not in fields}
    for name in PARTS:
        if isinstance(fields.get(name), dict) and isinstance(extras.get(name), dict):
            join_extras(fields[name], extras[name])
    fields |= {**added, EXTRAS: list(added)}
