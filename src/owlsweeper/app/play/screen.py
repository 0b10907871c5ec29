"""The screen of a board being played."""

from owlsweeper.app import gestures, views
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play import board_notes, climb, entries, menus, options, win_note
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.play.game_screen import clock_view, game_screen
from owlsweeper.app.play.new_boards import can_bring_back
from owlsweeper.app.play.sharing import share_button
from owlsweeper.app.protocol.blocks import Action
from owlsweeper.app.protocol.screens import BoardScreen
from owlsweeper.app.views import button, dialog_button, link, strong

_BRING_BACK = button("Bring back the last board", {"do": "bring-back"})


def play_screen(active: ActiveGame) -> BoardScreen:
    saved, origin, game = active.saved, active.saved.origin, active.game
    status, note = game.status, board_notes.current(active)
    actions = _note_actions(active, note)
    screen = game_screen(
        saved,
        origin,
        game,
        f"play/{active.entry}",
        entries.title_of(origin, active.context.intent.today),
        note=note or board_notes.idle_note(active),
        actions=actions,
        bar=[views.HINT, views.flag_button(saved.display.flagging), menus.bar_menu(active)],
        every_mine=active.shows_every_mine,
        before_mine=True,
    )
    screen["playable"] = True
    screen["clock"] = clock_view(origin, saved.play.clock, running=status == "playing")
    screen["keys"] = {"h": views.HINT, "F1": menus.HELP, "F2": menus.new_board_button(active)}
    # Nobody could guess a crossing's aim, so its note shows even if it covers part of the board.
    tells_aim = status == "ready" and origin.terms.right_to_left
    screen["note"]["silent"] = note is None and not tells_aim
    odds_shown = status == "playing" and saved.display.odds_shown
    if odds_shown and isinstance(odds := views.odds_view(game.position), dict):
        screen["board"]["odds"] = odds
    if status == "ready" and saved.play.start:
        screen["board"]["start"] = saved.play.start
    if status == "won":
        screen["stamp"] = win_note.stamp(saved)
    if active.entry in entries.WITH_OPTIONS:
        screen["top"] = menus.top_menus(active)
        screen["subtitle"] = options.kind_words(origin.terms)
    elif origin.terms.right_to_left:
        screen["subtitle"] = options.RIGHT_TO_LEFT
    elif status != "ready" and (pattern := climb.pattern_of(saved)):
        screen["subtitle"] = pattern.name
    elif status == "ready" and (origin.step or not actions):
        screen["subtitle"] = _how_to_begin(active)
    if origin.played_on and saved.score.helps:
        screen["subtitle"] = ", ".join(filter(None, [screen.get("subtitle"), "With help"]))
    return screen


def _how_to_begin(active: ActiveGame) -> str:
    """Goes in the subtitle, since the owl's first note is hidden where the board fills a phone."""
    if active.saved.display.flagging:
        return "Switch Flag off to begin"
    if not active.saved.play.start:
        return f"The {gestures.first_press(active.context)} is safe"
    where = "anywhere but on a flag" if active.game.flag_bits else "anywhere to begin"
    return gestures.to_press_board(active.context, where)


def _note_actions(active: ActiveGame, note: OwlNote | None) -> list[Action]:
    status, new = active.game.status, menus.new_board_button(active)
    review = link("Review", f"review/{active.saved.score.number}")
    lesson = views.lesson_link(note, f"play/{active.entry}") if note else []
    if status == "ready" and (pattern := climb.pattern_of(active.saved)):
        lesson = [link("Lesson", f"lesson/{pattern.id}/play/climb"), climb.WHOLE_CLIMB]
    if status == "lost":
        return [strong(button("Take it back", {"do": "take-back"})), new, review, *lesson]
    if status == "won":
        return [strong(new), review, share_button(active)]
    if status == "playing":
        return lesson
    remedies = _remedies(active) if options.obstacle(active.saved) else []
    return [*remedies, *[_BRING_BACK] * can_bring_back(active), *lesson]


def _remedies(active: ActiveGame) -> list[Action]:
    """The buttons that lead on from a Custom board that cannot be dealt."""
    ticked = [tick for tick in menus.option_ticks(active) if tick["on"]]
    turn_off = [button(f"Turn off {tick['label']}", tick["command"]) for tick in ticked]
    return [*turn_off, dialog_button("Change the size", active.entry)]
