"""What many reviewed games have in common."""

from collections import Counter
from collections.abc import Iterator

from owlsweeper.board.plurals import counted
from owlsweeper.cli.boards import size_words
from owlsweeper.game.measures import Figures
from owlsweeper.game.played_game import PlayedGame
from owlsweeper.game.report import Report
from owlsweeper.game.review import Findings
from owlsweeper.owl.coaching import LOOKING, Waste, waste_words
from owlsweeper.owl.english import listed, seconds_words, time_words
from owlsweeper.owl.patterns import PATTERNS

_MOST_PATTERNS = 5
_LOSSES = {
    "first": "the first click",
    "forced-guess": "a forced guess",
    "needless-guess": "a needless guess",
    "proved-mine": "a proved mine",
    "wrong-flag": "a wrong flag",
    "unknown": "a move too tangled to judge",
}


class Habits:
    def __init__(self) -> None:
        self._games = Counter[str]()
        self._wins: dict[str, list[Figures]] = {}
        """By the size of board, since speeds on different sizes cannot be compared."""
        self._clicks = 0
        self._waste = Waste(0, 0, 0)
        self._games_with_moving_mines = 0
        self._milliseconds_lost = Counter[str]()
        self._games_slowed = Counter[str]()
        """Both by the name of the pattern that the player paused over."""
        self._guesses: list[int] = []
        self._losses = Counter[str]()

    @property
    def games(self) -> int:
        return self._games.total()

    def add(self, replay: PlayedGame, findings: Findings, report: Report) -> None:
        size = size_words(replay.board)
        self._games[size] += 1
        if replay.result == "won":
            self._wins.setdefault(size, []).append(report.figures)
        self._clicks += report.figures.clicks
        so_far, more = self._waste, report.waste
        self._waste = Waste(
            so_far.futile + more.futile,
            so_far.idle_flags + more.idle_flags,
            so_far.undone + more.undone,
        )
        if replay.mines_move:
            self._games_with_moving_mines += 1
            return
        for hesitation in report.hesitations:
            name = LOOKING if hesitation.is_looking else PATTERNS[hesitation.pattern].name
            self._milliseconds_lost[name] += hesitation.lost
            self._games_slowed[name] += 1
        if guesses := findings.verdicts.count("needless-guess"):
            self._guesses.append(guesses)
        if replay.result == "lost":
            last = findings.rulings[-1]
            by_flag = replay.moves[-1].kind == "round" and not last.forced
            self._losses["wrong-flag" if by_flag else last.verdict] += 1

    def lines(self) -> Iterator[str]:
        """The summary. A figure that is zero gets no line."""
        yield f"Habits across {counted(self.games, 'game')}"
        for size, games in self._games.most_common():
            yield from _on_size(size, games, self._wins.get(size, []))
        if self._milliseconds_lost:
            yield "Time lost in long pauses:"
        for name, lost in self._milliseconds_lost.most_common(_MOST_PATTERNS):
            slowed = counted(self._games_slowed[name], "game")
            yield f"  {name}: {seconds_words(lost)} in {slowed}"
        if self._losses:
            causes = [f"{n:,} to {_LOSSES[cause]}" for cause, n in self._losses.most_common()]
            yield f"Games lost: {listed(causes)}."
        if guesses := self._guesses:
            yield f"Needless guesses: {sum(guesses):,} in {counted(len(guesses), 'game')}."
        if wasted := self._waste.clicks:
            share = f"{wasted:,} of {self._clicks:,} ({wasted / self._clicks:.0%})"
            yield f"Wasted clicks: {share}. Of those, {listed(waste_words(self._waste))}."
        if self._games_with_moving_mines:
            yield (
                f"Mines moved during play in {counted(self._games_with_moving_mines, 'game')}, "
                "whose verdicts are not sure and are left out."
            )


def _on_size(size: str, games: int, wins: list[Figures]) -> Iterator[str]:
    yield f"{size}: {len(wins):,} of {games:,} won"
    if milliseconds := sum(win.milliseconds for win in wins):
        three_bv, best = sum(win.three_bv for win in wins), min(win.milliseconds for win in wins)
        efficiency = three_bv / sum(win.clicks for win in wins)
        yield (
            f"  Best {time_words(best)}; over the wins, {1000 * three_bv / milliseconds:.2f} 3BV "
            f"per second and {efficiency:.0%} efficiency"
        )
