"""The page reads a mouse as the replay reader does: the same moves, and as many clicks."""

import json

import pytest

from owlsweeper.app.saves.move_text import write_moves
from owlsweeper.board.grid import grid_of
from owlsweeper.dealing.dealer import deal
from owlsweeper.dealing.request import Request
from tests.browser.gestures import Delay, set_choice, states, unbegun
from tests.browser.hosted import behind
from tests.browser.mouse_streams import CLUMSY, Stream

shapes = pytest.mark.parametrize("shape", ["square", "hex"])


def stream_on(shape, seed, gestures, questions):
    """A false start, three quick first clicks, and then the gestures among good moves."""
    board = deal(Request(grid_of(shape, 16, 16), 55, (8, 8), luck=True), seed)
    stream = Stream(board, seed, questions)
    stream.add("RrRrRr" if questions else "RrRr", (0, 0))
    stream.add("Rr", min(board.mines))
    stream.add("Ll", min(board.mines))
    stream.add("Ll", board.start)
    stream.open_at_random()
    stream.open_at_random()
    for count, gesture in enumerate(stream.random.sample(gestures, len(gestures))):
        if count % 3 == 0:
            stream.play_well()
        stream.fumble(gesture)
    return stream


def assert_agrees(page, stream):
    def untimed(moves):
        return [move.partition("@")[0] for move in moves.split()]

    assert states(page) == stream.states()
    play = json.loads(behind(page).records()["board/brought"])["play"]
    assert untimed(play["moves"]) == untimed(write_moves(stream.replay.moves))
    assert play["clicks"] == len(stream.replay.clicks)


@shapes
def test_fifteen_clicks_a_second(visit, host, shape):
    """The four runs share the clumsy gestures out among them."""
    seed = 2 * (host.name == "site") + (shape == "hex")
    stream = stream_on(shape, seed, CLUMSY[seed::4], questions=shape == "hex")
    page = unbegun(visit, stream.board)
    stream.send(page, clicks_a_second=15)
    assert_agrees(page, stream)


@pytest.mark.one_host
@shapes
def test_every_gesture_while_the_picture_is_far_behind(visit, shape):
    """With question marks the other way round. Each right press lands on what shows as covered."""
    stream = stream_on(shape, 7, CLUMSY[shape == "hex" :: 2], questions=shape == "square")
    page = unbegun(visit, stream.board)
    set_choice(page, "Question marks", "On" if stream.questions else "Off")
    delay = Delay(page)
    stream.send(page, clicks_a_second=1000)
    delay.release()
    assert_agrees(page, stream)
