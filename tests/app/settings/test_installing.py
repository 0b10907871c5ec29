"""Where a browser may delete the saves, the player is told once and shown what to do."""

import pytest

from tests.app.seat import Seat


class SeatAt(Seat):
    """On the exported site, whose page reports on its device."""

    def __init__(self, place="", **device):
        self.device, self.advice = device, []
        super().__init__(place)

    def deliver(self, intent, file=None):
        answer = super().deliver({**intent, "device": self.device}, file)
        self.advice += [answer["advice"]] if "advice" in answer else []
        return answer


@pytest.mark.parametrize(("ios", "step"), [(True, "Add to Home Screen"), (False, "Install")])
def test_it_is_said_once_at_a_calm_moment_and_leads_to_a_backup(ios, step):
    seat = SeatAt("play/easy", persisted=False, ios=ios).lose()
    seat.press("Contents", "Easy")
    seat.win().reload()
    assert seat.advice == []
    seat.press("Contents", "Easy", "Contents")
    (advice,) = seat.advice
    assert "may delete your saves" in advice["text"]
    seat.do(**advice["action"]["command"])
    assert step in seat.text
    assert "share" not in seat.press("Back up")["download"]
    assert step in seat.text
    seat.do("dialog", name="settings")
    assert seat.action("Keep your saves")


def test_one_who_never_leaves_the_board_is_told_at_the_new_board_after_a_second_win():
    seat = SeatAt("play/easy", persisted=False).win()
    seat.press("New board")
    assert seat.win().advice == []
    seat.press("New board")
    assert len(seat.advice) == 1


@pytest.mark.parametrize(
    "device", [{}, {"persisted": True}, {"persisted": False, "standalone": True}]
)
def test_nothing_is_said_where_there_is_nothing_to_do(device):
    seat = SeatAt("play/easy", **device).win()
    seat.press("Contents")
    seat.do("dialog", name="settings")
    assert (seat.advice, seat.action("Keep your saves")) == ([], None)


def test_the_home_screen_app_offers_to_bring_the_saves_over_and_shares_its_backups():
    file = Seat("play/easy").win().do("back-up")["download"]["text"].encode()
    seat = SeatAt(standalone=True, ios=True)
    seat.reload()
    seat.do(**seat.advice[0]["action"]["command"])
    seat.press("Restore", file=file)
    seat.press("Restore this backup")
    assert "1 cleared" in seat.action("Easy")["detail"]
    assert len(seat.advice) == 1
    assert seat.do("back-up")["download"]["share"]["name"] == "owlsweeper-2026-03-10.txt"
