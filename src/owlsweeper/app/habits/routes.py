"""The page of habits: `habits` for the player's own games, `habits/replays` for the replays.

With `/so-far` after it, either shows what has been summed up, and does not go on to the rest.
"""

from owlsweeper.app import pages
from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.feature import Feature, Place
from owlsweeper.app.habits import sections, summaries
from owlsweeper.app.protocol.blocks import Block
from owlsweeper.app.protocol.screens import PageScreen
from owlsweeper.app.views import CONTENTS, dialog_button, link, strong
from owlsweeper.board.plurals import counted

_OWN, _REPLAYS, _SO_FAR = "habits", "habits/replays", "/so-far"
_WHAT_COUNTS = (
    "A game is a first go at a board, up to its first mine. "
    "Clicks are counted only in timed games without help. "
    f"Only your latest {summaries.LATEST_OWN:,} games are looked at."
)


def show(context: Context) -> PageScreen:
    here = context.place.removesuffix(_SO_FAR)
    if here not in (_OWN, _REPLAYS):
        raise NoSuchPlaceError
    own = here == _OWN
    names = summaries.own_games(context) if own else summaries.kept_replays(context)
    made = summaries.stored(context, names)
    games = {name: summary for name, summary in made.items() if summary}
    missing = [name for name in names if name not in made]
    blocks = [pages.owl(_opening_words(len(games), len(missing), own=own)), _games_or_replays(here)]
    if missing and context.place == here:
        summaries.begin(context, missing, len(names))
    else:
        if missing:
            blocks.append(pages.buttons(strong(link("Go over the rest", here))))
        elif not (names or own):
            blocks.append(pages.buttons(strong(dialog_button("Open a replay", "open"))))
        blocks += sections.blocks(games, here)
        blocks += [pages.aside(_WHAT_COUNTS)] * (own and bool(names))
    back = link("Records", "records") if own else link("Replays", "replays")
    return pages.page(context.place, "Habits", blocks, back=back, foot=[CONTENTS])


def _opening_words(games: int, missing: int, *, own: bool) -> str:
    noun = "game" if own else "replay"
    if missing:
        return f"I have gone over {counted(games, noun)}, and have {missing:,} still to do."
    if games:
        return f"Here is what I see in {counted(games, noun)}."
    if own:
        return "Finish a few games, and I will show you what they have in common."
    return "Bring me a folder of replays, and I will show you what they have in common."


def _games_or_replays(here: str) -> Block:
    return {
        "type": "choice",
        "label": "Habits in",
        "actions": [
            {"label": label, "to": place, "kind": "radio", "on": place == here}
            for label, place in (("Your games", _OWN), ("Replays", _REPLAYS))
        ],
    }


def _stop(context: Context) -> None:
    context.place = context.place.removesuffix(_SO_FAR) + _SO_FAR


FEATURE = Feature(places={"habits": Place(show, {"sum-up": summaries.sum_up, "stop": _stop})})
