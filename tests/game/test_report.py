"""Every sentence of the owl's summary is true of the game, and what did not happen is left out."""

from random import Random

import pytest

from owlsweeper.board.jobs import finish
from owlsweeper.game import review, verdicts
from owlsweeper.game.game import FlagSparingGame, Game, Move
from owlsweeper.game.played_game import Click, PlayedGame
from owlsweeper.game.report import reporting
from tests import oracle
from tests.games import SHAPES, drawn, lattice
from tests.pictures import board_from

WALL = ".*.*. ..... ....."
BEHIND_A_WALL = "*.... ..... .*.*. ..... ....."


def played(picture, *moves, rules=Game):
    game = rules(board_from(picture)).afresh(Move(*move) for move in moves)
    assert len(game.moves) == len(moves)
    return game


def report_on(game, clicks=None, *, peek=True, replay=None):
    findings = finish(review.going_over(game, peek=peek))
    replay = replay or PlayedGame.of(game)
    return finish(reporting(replay, findings, clicks or len(replay.clicks), peek=peek))


def wall_with_pause(pause):
    taps = [("open", (2, 0), pause), ("open", (0, 0), pause + 200), ("open", (4, 0), pause + 400)]
    return played(WALL, ("open", (0, 2), 0), *taps)


def test_a_clean_quick_game_gets_no_tip():
    report = report_on(wall_with_pause(300))
    assert report.tips == []
    assert report.text.endswith("no time lost in looking for a move.")


def test_the_pattern_is_charged_with_the_time_beyond_the_usual_pace():
    (tip,) = report_on(wall_with_pause(4200)).tips
    assert (tip.kind, tip.pattern, tip.moment) == ("pattern", "1-2-1", (1, 0))
    assert "4.0 s" in tip.title
    assert "4.2 s" in tip.text


def test_a_pause_before_a_plain_move_is_called_looking_and_does_not_hide_a_pattern():
    def tip_for(*times):
        cells = [(0, 4), (2, 2), (0, 2), (4, 2), (2, 1)]
        moves = [("open", cell, at) for cell, at in zip(cells, times, strict=True)]
        return report_on(played(BEHIND_A_WALL, *moves)).tips[0]

    assert tip_for(0, 100, 200, 300, 5400).title == "Looking for the next move: 5.0 s lost"
    both = tip_for(0, 2100, 2200, 2300, 7400)
    assert both.title == "1-2-1: 2.0 s lost"
    assert both.text.endswith("another 5.0 s, in one pause.")


def test_a_needless_guess_is_told_its_chance_and_the_move_that_stood_elsewhere():
    game = played(BEHIND_A_WALL, ("open", (0, 4), 0), ("open", (0, 0), 400))
    (tip,) = report_on(game).tips
    assert (tip.title, tip.moment) == ("A needless guess set off a mine", (1, 400))
    assert tip.pattern == "1-2-1"
    assert "1 in 10" in tip.text


def test_a_forced_guess_that_lost_is_bad_luck_and_no_tip():
    report = report_on(played("*. .. .. ..", ("open", (0, 3), 0), ("open", (0, 0), 300)))
    assert report.tips == []
    assert "ended on a forced guess, whose chance of a mine was 1 in 2" in report.text


def test_a_guess_made_by_a_flag_is_as_forced_as_any():
    moves = ("open", (0, 3), 0), ("flag", (1, 0), 200), ("round", (0, 1), 300)
    game = played("*. .. .. ..", *moves)
    findings = finish(review.going_over(game))
    assert findings.verdicts == ["first", "wrong-flag", "forced-guess"]
    assert [mark.kind for mark in findings.marks] == ["guess", "guess"]
    assert report_on(game).tips == []


def test_a_mine_set_off_by_a_wrong_flag_leads_to_the_flag_unless_flags_are_kept_quiet():
    game = played(WALL, ("open", (0, 2), 0), ("flag", (0, 0), 300), ("round", (1, 1), 500))
    (tip,) = report_on(game).tips
    assert (tip.title, tip.moment) == ("A wrong flag set off a mine", (1, 300))
    assert "proved safe" in tip.text
    quiet = report_on(game, peek=False)
    assert "flag" not in quiet.text + "".join(tip.title + tip.text for tip in quiet.tips)
    assert finish(review.going_over(game, peek=False)).verdicts[1] == "unjudged"


def test_a_proved_mine_comes_before_all_else():
    game = played(WALL, ("open", (0, 2), 0), ("open", (1, 0), 5000))
    assert [tip.kind for tip in report_on(game, clicks=4).tips] == ["mine", "pattern", "clicks"]


@pytest.mark.parametrize("cell", [(1, 0), (0, 2)])
def test_another_programs_first_click_is_never_called_safe_or_a_mistake(cell):
    game = played(WALL, ("flag", (4, 0), 0), ("open", cell, 0), rules=FlagSparingGame)
    findings = finish(review.going_over(game))
    assert (findings.verdicts, findings.marks) == (["unjudged", "first"], [])
    assert "safe" not in review.verdict_on(review.before(game, 1), game.moves[1]).hint.text
    assert ("first click met a mine" in report_on(game).text) == (cell == (1, 0))


def test_a_game_with_no_move_has_figures_and_nothing_to_say():
    report = report_on(played(WALL))
    assert (report.text, report.tips, report.figures.three_bv_done) == ("", [], 0)


def test_wasted_clicks_are_told_by_kind_and_lead_to_the_longest_run():
    moves = [("open", (0, 2), 0), ("flag", (1, 0), 100), ("round", (1, 1), 200)]
    moves += [("flag", (4, 0), 300), ("plain", (4, 0), 400), ("flag", (3, 0), 500)]
    game = played(WALL, *moves, ("open", (4, 0), 600))
    clicks = list(PlayedGame.of(game).clicks)
    clicks[3:3] = [Click("double", (1, 1), at, None) for at in (210, 220, 230)]
    clicks[1:1] = [Click("left", None, 50, None)]
    report = report_on(game, replay=PlayedGame(game.board, tuple(game.moves), tuple(clicks), 600))
    assert report.waste == (4, 1, 2, (3, 210), 3)
    assert report.tips[0].title == "Seven wasted clicks"
    assert "Of the player's 11 clicks, 4 changed nothing, 2 went on" in report.tips[0].text


def test_a_flag_that_might_yet_have_served_is_not_wasted():
    assert report_on(played(WALL, ("open", (0, 2), 0), ("flag", (1, 0), 100))).tips == []


def test_flagging_round_a_number_is_one_click():
    moves = [("open", (0, 2), 0), ("open", (2, 0), 100), ("flag", (1, 0), 200)]
    moves += [("flag", (3, 0), 200), ("open", (0, 0), 300), ("open", (4, 0), 400)]
    assert report_on(played(WALL, *moves), clicks=6).waste[:3] == (1, 1, 0)


def test_one_tangle_after_another_costs_no_more_than_the_games_allowance(monkeypatch):
    board, position = lattice(15)
    game, umpire, spent = Game(board), verdicts.Umpire(peek=True), 0
    game.open_bits = position.open_bits
    monkeypatch.setattr(umpire, "_allowance", 50_000)
    for cell in board.grid.cells(board.safe_bits & ~game.open_bits)[:10]:
        assert umpire.ruling_on(game, Move("open", cell)).verdict == "unknown"
        spent += umpire.work
    assert spent < 200_000


def carelessly(board, random):
    """A game by other programs' rules, with wrong flags, guesses and openings-round."""
    game, cells, at = FlagSparingGame(board), oracle.cells(board.grid), 0
    game.open(board.start)
    for _ in range(120):
        cell, slip = random.choice(cells), random.random() < 0.07
        kind = "flag" if (cell in board.mines) != slip else "open"
        if game.position.number(cell) is not None:
            kind = "round"
        elif cell in game.position.flags - board.mines:
            kind = "plain"
        at += random.choice([50] * 20 + [4000])
        game.play(Move(kind, cell, at))
    return game


def true_verdict(then, move):
    board, shown = then.board, oracle.seen(then.position)
    chances = oracle.odds(board.grid, shown, board.mine_count)
    if move.kind == "flag":
        unproved = "unproved-flag" if move.cell in board.mines else "wrong-flag"
        return "certain" if chances[move.cell] == 1 else unproved
    if move.kind == "plain":
        return "unjudged"
    cells = oracle.neighbours(board.grid, move.cell) if move.kind == "round" else {move.cell}
    risk = max(chances[cell] for cell in cells - shown.keys() - then.position.flags)
    guess = "needless-guess" if 0 in chances.values() else "forced-guess"
    return {0: "certain", 1: "proved-mine"}.get(risk, guess)


def settled_by_logic(then):
    board, shown = then.board, oracle.seen(then.position)
    while True:
        chances = oracle.odds(board.grid, shown, board.mine_count)
        if not (safe := [cell for cell in chances if chances[cell] == 0]):
            return {*shown, *(cell for cell in chances if chances[cell] == 1)}
        oracle.reveal(board.grid, board.mines, shown, safe)


def test_verdicts_and_tips_agree_with_the_oracle_on_careless_games():
    met = set()
    for seed in range(60):
        board = drawn(seed, SHAPES[seed % 2], 6, 5, 6)
        game = carelessly(board, Random(seed))
        found = finish(review.going_over(game)).verdicts
        for index, move in enumerate(game.moves[1:], 1):
            assert found[index] == true_verdict(review.before(game, index), move), (seed, index)
        met.update(found)
        for tip in report_on(game).tips:
            met.add(tip.kind)
            then, move = review.before(game, tip.moment.move), game.moves[tip.moment.move]
            if tip.kind == "guess":
                assert found[tip.moment.move] == "needless-guess"
                settled = settled_by_logic(then)
                never = not settled.issuperset(board.grid.cells(then.aimed_at(move)))
                assert ("never have settled" in tip.text) == never
                assert ("would have won" in tip.text) == (len(settled) == board.grid.area)
                met.add(never)
            elif tip.kind == "pattern":
                assert move.at - 600 >= tip.moment.at == then.moves[-1].at
                assert review.there_to_find(then, move).pattern == tip.pattern
    assert met >= {"mine", "pattern", "guess", "clicks", "wrong-flag", "unproved-flag", True, False}
