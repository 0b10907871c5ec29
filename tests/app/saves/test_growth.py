"""Records gain fields, change shape and meet other releases, and nothing is lost."""

import json
from dataclasses import dataclass

import pytest

from owlsweeper.app.saves import migrations
from owlsweeper.app.saves.backup import Backup, write_backup
from owlsweeper.app.saves.decoding import decode, encode
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.saves import Saves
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
    alter(seat, "player#extras", lambda extras: extras["settings"].update(vibration=nonsense))
    assert_the_rest_stands(seat)
    expected = {"theme": "dark", "long_press": 350, "sound": True, "vibration": True}
    assert expected.items() <= seat.answer["preferences"].items()


@pytest.mark.parametrize("key", ["player", "player#extras"])
def test_a_later_releases_fields_are_written_back_where_they_were(seat, key):
    alter(seat, key, lambda fields: fields.update(badges=[1, {"a": 2}]))
    alter(seat, key, lambda fields: fields["settings"].update(font="large"))
    assert_the_rest_stands(seat)
    assert seat.writes == {}
    seat.choose("Theme", "Light")
    seat.choose("Sound", "Off")
    fields = json.loads(seat.storage[key])
    assert (fields["badges"], fields["settings"]["font"]) == ([1, {"a": 2}], "large")
    assert sum("badges" in text for text in seat.storage.values()) == 1


def test_a_later_releases_field_follows_its_game_and_no_other():
    seat = Seat("play/easy").start()
    alter(seat, "board/easy", lambda game: game.update(weather="fog"))
    alter(seat, "board/easy", lambda game: game["terms"].update(wraps=False))
    seat.win().press("New board")
    assert [key for key, text in seat.storage.items() if "fog" in text] == ["archive/game/1"]


def test_extras_lapse_when_an_old_tab_has_put_another_game_there():
    seat = Seat("play/easy").start()
    alter(seat, "board/easy", lambda game: game.update(name="first"))
    seat.storage["board/easy#extras"] = '{"format":1,"name":"first","summing_up_due":true}'
    assert Saves(seat.storage).get("board/easy", SavedGame).summing_up_due
    alter(seat, "board/easy", lambda game: game.update(name="second"))
    assert not Saves(seat.storage).get("board/easy", SavedGame).summing_up_due


def test_a_later_releases_kind_of_record_is_backed_up_and_restored(seat):
    seat.storage |= {"pets/owl": '{"format":1,"fed":true}', "archive/letters/1": "anything"}
    other = Seat()
    other.do("restore", seat.do("back-up")["download"]["text"].encode())
    assert seat.storage.items() <= other.storage.items()


@dataclass
class Lamp:
    colours: list[str]


@pytest.fixture
def format_3(monkeypatch):
    def renamed(kind, fields):
        return {"colour": fields["hue"]} if kind == "Lamp" else fields

    def listed(kind, fields):
        return {"colours": [fields["colour"]]} if kind == "Lamp" else fields

    monkeypatch.setattr(migrations, "FORMAT", 3)
    monkeypatch.setattr(migrations, "MIGRATIONS", {1: renamed, 2: listed})


def test_every_older_format_has_its_migration():
    assert set(migrations.MIGRATIONS) == set(range(1, migrations.FORMAT))


@pytest.mark.usefixtures("format_3")
@pytest.mark.parametrize("text", ['{"format":1,"hue":"red"}', '{"format":2,"colour":"red"}'])
def test_an_older_record_goes_through_each_later_migration(text):
    assert encode(decode(Lamp, text)).record == '{"format":3,"colours":["red"]}'


def test_a_new_format_of_records_leaves_the_envelope_and_old_backups_as_they_are(seat, request):
    old = write_backup(Backup.of(seat.storage))
    request.getfixturevalue("format_3")
    later = Seat()
    later.do("restore", old.encode())
    assert_the_rest_stands(later)
    later.choose("Theme", "Light")
    new = json.loads(later.do("back-up")["download"]["text"])
    assert (new["format"], json.loads(new["records"]["player"])["format"]) == (1, 3)
