"""The screen of a board being played."""

from owlsweeper.app import drawing
from owlsweeper.app.drawing import button, link, radio, sheet_button, strong, toggle
from owlsweeper.app.play import entries
from owlsweeper.app.play.changing import dropped_from
from owlsweeper.app.play.table import Table
from owlsweeper.app.saves.records import Said
from owlsweeper.app.view import Action, BoardScreen, Menu
from owlsweeper.app.words import counted, sentence

_HINT = button("Hint", "hint")
_NEW = button("New board", "new")
_HELP = sheet_button("Help", "help")
_BRING_BACK = button("Bring back the last board", "bring-back")


def board_screen(table: Table) -> BoardScreen:
    sitting, game = table.sitting, table.game
    status, said = game.status, sitting.said
    board = drawing.game_view(game, said)
    if status == "ready" and sitting.start:
        board["start"] = sitting.start
    if status == "playing" and sitting.odds_shown:
        odds = drawing.odds_view(game.position)
        if isinstance(odds, str):
            said = said or Said("Too tangled to count", sentence(odds))
        else:
            board["odds"] = odds
    said = said or _small_talk(table)
    flag: Action = {**button("Flag", "flagging"), "on": sitting.flagging}
    return {
        "kind": "board",
        "place": f"play/{table.entry}",
        "title": entries.title_of(sitting, table.visit.intent.today),
        "subject": sitting.name,
        "revision": sitting.revision,
        "status": status,
        "playable": True,
        "may_turn": entries.may_turn(sitting),
        "board": board,
        "counter": drawing.counter_view(table.mines_left),
        "clock": {
            "milliseconds": sitting.clock,
            "running": status == "playing",
            "style": "seconds" if entries.is_hexagons(sitting) else "minutes",
        },
        "note": drawing.note_view(said, _note_actions(table, said)),
        "top": _top_menus(table) if table.entry in entries.HEXAGONS else [],
        "bar": [_HINT, flag, _menu(table)],
        "keys": {"h": _HINT, "F1": _HELP, "F2": _NEW},
        "words": drawing.WORDS,
    }


def _small_talk(table: Table) -> Said:
    sitting, terms = table.sitting, table.sitting.terms
    word = terms.grid.cell_word
    if table.game.status == "ready":
        title = f"{entries.size_words(terms)}, {counted(terms.mines, 'mine')}"
        if terms.right_to_left:
            text = f"Begin on the right edge, and open a way to the left, {word} by {word}."
        elif sitting.start:
            text = f"Tap anywhere to open the marked {word}, where this board starts."
        else:
            text = f"Open any {word}. The first tap is always safe."
        return Said(title, text if terms.luck else f"{text} You will never need to guess.")
    if sitting.odds_shown:
        return Said("The odds", f"Each covered {word} shows its chance of a mine, in per cent.")
    if terms.right_to_left:
        return Said("Right-to-Left", f"Open any {word} on the left edge to win.")
    return Said("", "Stuck? Ask for a hint, and I will name the pattern.")


def _note_actions(table: Table, said: Said) -> list[Action]:
    sitting, status = table.sitting, table.game.status
    review = link("Review", f"review/{sitting.number}")
    if status == "lost":
        back = strong(button("Take it back", "take-back"))
        return [back, _NEW, review, *drawing.lesson_link(said)]
    if status == "won":
        share = [sheet_button("Share", "share")] if sitting.day else []
        return [strong(_NEW), review, *share]
    return [_BRING_BACK] if dropped_from(table) else drawing.lesson_link(said)


def _menu(table: Table) -> Menu:
    sitting = table.sitting
    odds = toggle(button("Show odds", "odds"), sitting.odds_shown)
    odds["disabled"] = table.game.status != "playing"
    share = sheet_button("Share this board", "share")
    share["disabled"] = sitting.mines is None
    new = _NEW.copy()
    if sitting.step and sitting.step > 1 and sitting.mine_hit and not sitting.counted:
        new["detail"] = "one step down"
    elif entries.level_after(sitting) != sitting.level:
        new["detail"] = entries.NAMES[entries.level_after(sitting)]
    return {
        "label": "Menu",
        "groups": [
            [button("Start this board again", "again"), new],
            [odds, share],
            [sheet_button("Settings", "settings"), _HELP, link("Contents", "")],
        ],
    }


def _top_menus(table: Table) -> list[Menu | Action]:
    settings = table.visit.player.settings
    levels = [
        radio(link(entries.NAMES[level], f"begin/{level}"), level == table.entry)
        for level in entries.SKILL_LEVELS
    ]
    levels.append(radio(sheet_button("Custom", "custom"), table.entry == "custom"))
    questions = settings.questions_on_hexagons
    ask = button("Question marks", "set", name="questions_on_hexagons", value=str(not questions))
    options = [
        toggle(button("Right-to-Left", "right-to-left"), table.sitting.terms.right_to_left),
        toggle(button("No guessing", "no-guessing"), settings.no_guessing),
        toggle(ask, questions),
    ]
    new: Action = {**button("New", "new"), "detail": "F2"}
    return [
        {"label": "Game", "groups": [[new], levels, [sheet_button("Best Times", "best-times")]]},
        {"label": "Options", "groups": [options]},
        _HELP,
    ]
