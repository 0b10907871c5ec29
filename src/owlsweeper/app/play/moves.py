"""Gestures on the board, and asking the owl."""

from owlsweeper.app.drawing import hint_said, odds_view, place_words
from owlsweeper.app.play import ending, entries
from owlsweeper.app.play.table import Table, lay, table_at
from owlsweeper.app.saves.records import Said
from owlsweeper.app.words import counted, sentence
from owlsweeper.board.grid import Cell
from owlsweeper.dealing.dealer import dealing
from owlsweeper.dealing.today import today
from owlsweeper.game.game import Move, MoveKind


def tap(table: Table) -> None:
    _press(table, opens_round=table.visit.player.settings.tap_opens_round)


def enter(table: Table) -> None:
    # A keyboard has no other way to open round a number, so the setting does not bind it.
    _press(table, opens_round=True)


def _press(table: Table, *, opens_round: bool) -> None:
    cell, game = table.visit.intent.cell, table.game
    if game.open_bits & game.board.grid.bit(cell):
        if opens_round:
            open_round(table)
    elif table.sitting.flagging:
        flag(table)
    elif game.status == "ready":
        first_tap(table)
    else:
        _move(table, "open", cell)


def open_round(table: Table) -> None:
    _move(table, "round", table.visit.intent.cell)


def flag(table: Table) -> None:
    cell, game, settings = table.visit.intent.cell, table.game, table.visit.player.settings
    hexagons = entries.is_hexagons(table.sitting)
    questions = settings.questions_on_hexagons if hexagons else settings.questions_on_squares
    bit = game.board.grid.bit(cell)
    if game.flag_bits & bit:
        _move(table, "question" if questions else "plain", cell)
    else:
        _move(table, "plain" if questions and game.question_bits & bit else "flag", cell)


def first_tap(table: Table) -> None:
    visit, sitting, cell = table.visit, table.sitting, table.visit.intent.cell
    if table.game.status != "ready" or not table.game.aimed_at(Move("open", cell)):
        _say_why_not(table, "open", cell)
        return
    if sitting.start is None:
        terms, seed = sitting.terms, visit.seed()
        board = visit.slowly(
            (sitting.name, cell, repr(terms)),
            lambda: dealing(
                terms.grid,
                terms.mines,
                cell,
                seed,
                luck=terms.luck,
                right_to_left=terms.right_to_left,
                fiendish=sitting.level == "fiendish",
            ),
            "Looking for a board that needs no guess.",
            {"do": "deal-on", "cell": cell},
        )
        if board is None:
            return
        lay(sitting, board)
    start = sitting.start or cell
    if sitting.day and "seen" not in sitting.helps:
        sitting.on_time = sitting.day >= visit.intent.today.isoformat()
    visit.saves.put(f"dropped/{table.entry}", None)
    if table.entry == entries.BROUGHT:
        _note_seen_elsewhere(table)
    if table.game.flag_bits & sitting.terms.grid.bit(start):
        table.play("plain", start)
    _move(table, "open", start)


def _note_seen_elsewhere(brought: Table) -> None:
    """Playing a copy of one's own board, or of Today's, shows its mines."""
    visit, board = brought.visit, brought.game.board
    day = visit.intent.today
    todays = [day.isoformat()] if today(day).mines == board.mines else []
    for entry in sorted({*visit.player.half_played, *todays} - {brought.entry}):
        other = table_at(visit, entry)
        if other.game.board.mines == board.mines and other.game.status != "won":
            other.helped_by("seen")


def _move(table: Table, kind: MoveKind, cell: Cell) -> None:
    game, sitting = table.game, table.sitting
    if sitting.ended:
        return
    was_open = game.open_bits
    sitting.clicks += 1
    if not table.play(kind, cell):
        _say_why_not(table, kind, cell)
        return
    opened = game.open_bits & ~was_open
    sitting.said = _still_to_do(table, sitting.said, opened)
    if game.status == "won":
        ending.win(table)
    elif game.status == "lost":
        ending.lose(table)
    table.note_progress()
    table.visit.answer["say"] = _what_happened(table, opened)


def _still_to_do(table: Table, said: Said | None, opened: int) -> Said | None:
    """A hint stays up while the player works through its cells."""
    if said is None:
        return None
    game = table.game
    grid, moved = game.board.grid, game.moves[-1].cell
    if not any(cell == moved or opened & grid.bit(cell) for cell, _ in said.marks):
        return None
    done = {"safe": game.open_bits, "mine": game.flag_bits, "number": 0}
    # The mines that a safe cell rests on are its reason, and not work of their own.
    rests_on_mines = said.goes_on and any(kind == "safe" for _, kind in said.marks)
    to_do = ("safe",) if rests_on_mines else ("safe", "mine")
    said.marks = [
        (cell, kind) for cell, kind in said.marks if not done.get(kind, -1) & grid.bit(cell)
    ]
    return said if any(kind in to_do for _, kind in said.marks) else None


def _what_happened(table: Table, opened: int) -> str:
    game = table.game
    move, word = game.moves[-1], game.board.grid.cell_word
    where = place_words(move.cell)
    if game.status == "lost":
        return f"A mine, at {place_words(game.board.grid.cells(game.hit_bits)[0])}."
    if not move.opens:
        done = {"flag": "Flagged", "question": "Question mark on", "plain": "Unmarked"}[move.kind]
        return f"{done} {where}. {counted(table.mines_left, 'mine')} left."
    if opened.bit_count() > 3:
        return f"Opened {counted(opened.bit_count(), word)} from {where}."
    position = game.position
    cells = game.board.grid.cells(opened)
    shown = [f"{position.number(cell) or 'a blank'} at {place_words(cell)}" for cell in cells]
    return f"Opened {'; '.join(shown)}."


def _say_why_not(table: Table, kind: MoveKind, cell: Cell) -> None:
    game = table.game
    bit = game.board.grid.bit(cell)
    if kind == "round":
        why = "Nothing opened: the number needs exactly its flags, and a cell left to open."
    elif game.open_bits & bit:
        why = "That is open already."
    elif game.flag_bits & bit:
        why = "A flag shields that cell."
    else:
        why = "Out of reach: open a cell on the right edge, or one beside an open cell."
    table.visit.answer["say"] = why


def take_back(table: Table) -> None:
    game, sitting = table.game, table.sitting
    if game.status == "lost" and table.play("back", game.moves[-1].cell):
        table.helped_by("take-back")
        sitting.ended = None
        sitting.said = Said("Taken back", "Play on. I will remember where that mine is.")
        table.note_progress()


def hint(table: Table) -> None:
    game, sitting = table.game, table.sitting
    if game.status == "ready":
        sitting.said = _first_tap_hint(table)
    if game.status != "playing":
        return
    before = sitting.said
    goes_on = before is not None and before.goes_on
    said = sitting.said = hint_said(game.hint(to_safe=goes_on), went_on=goes_on)
    table.helped_by("hint")
    if before is None or before.pattern != said.pattern:
        ending.note_stumble(table, said.pattern)


def _first_tap_hint(table: Table) -> Said:
    terms, start = table.sitting.terms, table.sitting.start
    word = terms.grid.cell_word
    if start:
        text = f"Your first tap is safe: it opens the ringed {word}."
        return Said("The first tap", text, marks=[(start, "safe")])
    where = "on the right edge" if terms.right_to_left else "you like"
    text = f"Your first tap is safe: the mines are laid after it. Open any {word} {where}."
    return Said("The first tap", text)


def switch_odds(table: Table) -> None:
    game, sitting = table.game, table.sitting
    if sitting.odds_shown or game.status != "playing":
        sitting.odds_shown = False
    elif isinstance(refusal := odds_view(game.position), str):
        sitting.said = Said("Too tangled to count", sentence(refusal))
    else:
        sitting.odds_shown, sitting.said = True, None
        table.helped_by("odds")


def switch_flagging(table: Table) -> None:
    table.sitting.flagging = not table.sitting.flagging
