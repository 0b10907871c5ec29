"""The screen of a board being played."""

from owlsweeper.app import views
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play import entries, menus, options
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.play.game_screen import clock_view, game_screen
from owlsweeper.app.play.new_boards import can_bring_back
from owlsweeper.app.play.result import share_button
from owlsweeper.app.protocol.screens import Action, BoardScreen
from owlsweeper.app.views import button, dialog_button, link, strong
from owlsweeper.app.words import sentence
from owlsweeper.board.plurals import counted

_HINT = button("Hint", {"do": "hint"})
_BRING_BACK = button("Bring back the last board", {"do": "bring-back"})


def play_screen(active: ActiveGame) -> BoardScreen:
    saved, game = active.saved, active.game
    status, said = game.status, _obstacle_note(active) or saved.said
    odds = views.odds_view(game.position) if status == "playing" and saved.odds_shown else None
    if isinstance(odds, str):
        said = said or OwlNote("Too tangled to count", sentence(odds))
    actions = _note_actions(active)
    flag: Action = {**button("Flag", {"do": "flagging"}), "on": saved.flagging}
    screen = game_screen(
        saved,
        game,
        f"play/{active.entry}",
        entries.title_of(saved, active.context.intent.today),
        said=said or _small_talk(active),
        actions=actions,
        bar=[_HINT, flag, menus.bar_menu(active)],
        every_mine=active.shows_every_mine,
    )
    screen["playable"] = True
    screen["clock"] = clock_view(saved, saved.clock, running=status == "playing")
    screen["keys"] = {"h": _HINT, "F1": menus.HELP, "F2": menus.new_board_button(active)}
    # A crossing's aim cannot be guessed, so it is said even where that covers some of the board.
    tells_aim = status == "ready" and saved.terms.right_to_left
    screen["note"]["silent"] = said is None and not tells_aim
    if isinstance(odds, dict):
        screen["board"]["odds"] = odds
    if status == "ready" and saved.start:
        screen["board"]["start"] = saved.start
    if status == "won":
        screen["stamp"] = entries.win_word(saved)
    if active.entry in entries.WITH_OPTIONS:
        screen["top"] = menus.top_menus(active)
        screen["subtitle"] = options.kind_words(saved.terms)
    elif saved.terms.right_to_left:
        screen["subtitle"] = options.LABELS["right_to_left"]
    elif status == "ready" and not actions:
        # On a phone that the board fills, the silent owl's opening words are out of sight.
        screen["subtitle"] = "Tap anywhere to begin" if saved.start else "The first tap is safe"
    if saved.played_on and saved.helps:
        screen["subtitle"] = ", ".join(filter(None, [screen.get("subtitle"), "With help"]))
    return screen


def _obstacle_note(active: ActiveGame) -> OwlNote | None:
    if obstacle := options.obstacle(active.saved):
        way_on = "Turn off an option, or choose another size."
        return OwlNote("I cannot deal this board", f"{sentence(obstacle)} {way_on}")
    return None


def _small_talk(active: ActiveGame) -> OwlNote:
    saved, terms = active.saved, active.saved.terms
    word = terms.grid.cell_word
    if active.game.status == "ready":
        title = f"{entries.size_words(terms)}, {counted(terms.mines, 'mine')}"
        if terms.right_to_left:
            text = f"Begin on the right edge, and open a way to the left, {word} by {word}."
        elif saved.start:
            text = f"Tap anywhere to open the marked {word}, where this board starts."
        else:
            text = f"Open any {word}. The first tap is always safe."
        return OwlNote(title, text if terms.luck else f"{text} You will never need to guess.")
    if saved.odds_shown:
        return OwlNote("The odds", f"Each covered {word} shows its chance of a mine, in per cent.")
    if active.game.moves[-1].kind == "back":
        text = "Play on. That mine stays marked, and opening round takes it for a flag."
        return OwlNote("Taken back", text)
    if terms.right_to_left:
        return OwlNote("Right-to-Left", f"Open any {word} on the left edge to win.")
    return OwlNote("", "Stuck? Ask for a hint, and I will name the pattern.")


def _note_actions(active: ActiveGame) -> list[Action]:
    saved, status = active.saved, active.game.status
    new, review = menus.new_board_button(active), link("Review", f"review/{saved.number}")
    lesson = views.lesson_link(saved.said) if saved.said else []
    if status == "lost":
        return [strong(button("Take it back", {"do": "take-back"})), new, review, *lesson]
    if status == "won":
        return [strong(new), review, share_button(active)]
    if status == "playing":
        return lesson
    return [*_ways_on(active), *([_BRING_BACK] if can_bring_back(active) else [])]


def _ways_on(active: ActiveGame) -> list[Action]:
    """From a board that cannot be dealt."""
    if not options.obstacle(active.saved):
        return []
    turn_off = [
        menus.option_button(option, f"Turn off {label}")
        for option, label in options.LABELS.items()
        if options.is_on(active.context.player.settings, active.entry, option)
    ]
    return [*turn_off, dialog_button("Change the size", "custom")]
