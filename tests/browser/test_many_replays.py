"""Replays by the folder, their habits, and a game saved as a replay."""

from playwright.sync_api import expect

from owlsweeper.formats.read import read_replay
from tests.app.review.watcher import file_of
from tests.browser.dropping import drop
from tests.browser.gestures import press
from tests.replay_files import a_game


def folder_of(path, games):
    (path / "inner").mkdir(parents=True)
    for seed in range(games):
        (path / "inner" / f"{seed}.evf").write_bytes(file_of(a_game(seed, 8, 8, 6)))
    (path / "<b>notes.txt").write_text("nothing")
    return path


def test_files_and_folders_are_dropped_or_chosen_and_lead_to_habits(visit, tmp_path):
    page, folder = visit(), folder_of(tmp_path / "games", 6)
    files, dialog = (
        sorted((folder / "inner").iterdir()),
        page.get_by_role("dialog", name="Your files"),
    )
    drop(page, *files[:3])
    expect(dialog).to_contain_text("kept 3 new replays")
    for label, chosen, told in [
        ("Choose a file", files[2:5], "kept 2 new replays. I had 1"),
        ("Choose a folder", folder, "games/<b>notes.txt"),
    ]:
        press(page, "Close")
        press(page, "Open a replay")
        with page.expect_file_chooser() as chooser:
            # By key, since a click where Open a replay just was is taken for a double click.
            page.get_by_role("button", name=label).press("Enter")
        chooser.value.set_files(chosen)
        expect(dialog).to_contain_text(told)
    drop(page, folder)
    expect(dialog).to_contain_text("kept no new replay. I had 6")
    dialog.get_by_role("link", name="Habits").click()
    expect(page.get_by_role("row", name="6 of 6")).to_be_visible()


def test_a_long_batch_shows_progress_and_stops(server, visitor, tmp_path):
    page = visitor.visit(server)
    # One file is held back, so that the batch lasts until Stop has been pressed.
    page.evaluate("""() => {
        const read = File.prototype.arrayBuffer, pressed = new Promise((go) => (window.go = go));
        File.prototype.arrayBuffer = function () {
            return Promise.resolve(this.name === "1.evf" && pressed).then(() => read.call(this));
        };
    }""")
    drop(page, *sorted((folder_of(tmp_path / "games", 5) / "inner").iterdir()))
    expect(page.get_by_role("progressbar", name="1 of 5 done")).to_be_visible()
    press(page, "Stop")
    page.evaluate("go()")
    expect(page.get_by_role("dialog", name="Your files")).to_contain_text(
        "2 new replays. I stopped with 3 files"
    )


def test_a_saved_replay_is_the_same_game(visit, tmp_path):
    page, game = visit(), a_game(1)
    (tmp_path / "game").write_bytes(file_of(game, "avf"))
    drop(page, tmp_path / "game")
    with page.expect_download() as saved:
        press(page, "Save as a replay")
    assert saved.value.suggested_filename.endswith(".evf")
    again = read_replay(saved.value.path().read_bytes())
    assert (again.board.mines, list(again.moves)) == (game.board.mines, game.moves)
