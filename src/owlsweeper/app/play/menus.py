"""The menus round a board in play."""

from owlsweeper.app.play import climb, entries, options
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.play.new_boards import step_below
from owlsweeper.app.protocol.blocks import Action, Menu
from owlsweeper.app.views import CONTENTS, button, dialog_button, link, radio, toggle
from owlsweeper.dealing.levels import LEVELS

HELP = dialog_button("Help", "help")


def new_board_button(active: ActiveGame) -> Action:
    """New board, with a detail wherever it does more than deal the same level again."""
    new, level = button("New board", {"do": "new"}), entries.level_after(active.saved.origin)
    if step_below(active.saved):
        new["detail"] = "one step down"
    elif level == "climb" and active.saved.score.counted:
        new["detail"] = f"step {entries.step_to_play(active.context.player)}"
    elif level != active.saved.origin.level:
        resumes = level in active.context.player.half_played
        new["detail"] = f"resume {entries.NAMES[level]}" if resumes else entries.NAMES[level]
    return new


def option_ticks(active: ActiveGame) -> list[Action]:
    """The options that change how the next board is dealt."""
    chosen = options.of_level(active.context.player.settings, active.entry)
    return [
        toggle(button(options.RIGHT_TO_LEFT, {"do": "right-to-left"}), chosen.right_to_left),
        toggle(button(options.NO_GUESSING, {"do": "no-guessing"}), chosen.no_guessing),
    ]


def bar_menu(active: ActiveGame) -> Menu:
    saved = active.saved
    odds = toggle(button("Show odds", {"do": "odds"}), saved.display.odds_shown)
    odds["disabled"] = active.game.status != "playing"
    share = dialog_button("Share this board", "share")
    share["disabled"] = saved.play.mines is None
    return {
        "label": "Menu",
        "groups": [
            [button("Start this board again", {"do": "again"}), new_board_button(active)],
            [odds, share, *[climb.WHOLE_CLIMB] * (active.entry == "climb")],
            [dialog_button("Settings", "settings"), HELP, CONTENTS],
        ],
    }


def top_menus(active: ActiveGame) -> list[Menu | Action]:
    """Game, Options, Help and New board, for Hexagons and Classic."""
    entry, settings = active.entry, active.context.player.settings
    *named, custom = entries.CLASSIC_GAME if entry in entries.CLASSIC_GAME else entries.HEXAGONS
    levels = [radio(link(LEVELS[level].name, f"begin/{level}"), level == entry) for level in named]
    levels.append(radio(dialog_button("Custom", custom), entry == custom))
    questions = options.of_level(settings, entry).questions
    ticks = [
        *option_ticks(active),
        toggle(button("Question marks", {"do": "questions"}), questions),
    ]
    new: Action = {**button("New", {"do": "new"}), "detail": "F2"}
    return [
        {"label": "Game", "groups": [[new], levels, [dialog_button("Best Times", "best-times")]]},
        {"label": "Options", "groups": [ticks]},
        HELP,
        new_board_button(active),
    ]
