"""A record may lack a field, or hold nonsense in a setting, and nothing else is lost."""

import json

import pytest

from tests.app.saves.swapping import restore
from tests.app.seat import Seat


def alter(seat, key, change):
    fields = json.loads(seat.storage[key])
    change(fields)
    seat.storage[key] = json.dumps(fields)


@pytest.fixture
def seat():
    seat = Seat("play/climb").win()
    seat.choose("Theme", "Dark")
    seat.choose("Sound", "On")
    return seat


def assert_the_rest_stands(seat):
    assert "notice" not in seat.go("")
    assert seat.action("The Climb")["detail"].startswith("step 2 ")


def test_a_missing_field_takes_its_default(seat):
    alter(seat, "player", lambda player: player["settings"].pop("theme"))
    assert_the_rest_stands(seat)
    assert seat.answer["preferences"]["theme"] == "device"


@pytest.mark.parametrize("nonsense", ["sepia", 7, None, [], {"a": 1}])
def test_a_setting_that_holds_nonsense_costs_that_setting_alone(seat, nonsense):
    alter(seat, "player", lambda player: player["settings"].update(long_press=nonsense))
    alter(seat, "player", lambda player: player.update(custom=nonsense))
    alter(seat, "player", lambda player: player["settings"].update(vibration=nonsense))
    assert_the_rest_stands(seat)
    expected = {"theme": "dark", "long_press": 350, "sound": True, "vibration": True}
    assert expected.items() <= seat.answer["preferences"].items()


def test_a_later_releases_kind_of_record_is_backed_up_and_restored(seat):
    seat.storage |= {"pets/owl": '{"format":2,"fed":true}', "archive/letters/1": "anything"}
    other = Seat()
    restore(other, seat.do("back-up")["download"]["text"].encode())
    assert seat.storage.items() <= other.storage.items()
