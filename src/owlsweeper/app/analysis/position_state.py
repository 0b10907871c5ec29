"""The position that the player has brought in or typed, with its history."""

from dataclasses import dataclass, replace
from functools import lru_cache

from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.learn import saved_position
from owlsweeper.app.saves.positions import SavedDraft, SavedPosition
from owlsweeper.board.excerpt import Edge, Excerpt
from owlsweeper.board.grid import Grid
from owlsweeper.formats.draft import COVERED, Draft
from owlsweeper.formats.position_text import write_position
from owlsweeper.formats.usual_total import usual_total
from owlsweeper.owl.faults import Fault, fault_in

KEY = "study/position"
ANSWER, EDITOR = "position", "editor"
"""Its two places."""

_MOST_UNDONE = 50
_MOST_CELLS_KEPT = 200_000


@dataclass
class BroughtPosition:
    context: Context
    saved: SavedPosition
    draft: SavedDraft

    @property
    def excerpt(self) -> Excerpt:
        return _checked(self.draft)[0]

    @property
    def fault(self) -> Fault | None:
        return _checked(self.draft)[1]

    def may_change(self) -> bool:
        return self.context.may_play_on(self.saved)

    def change(self, draft: SavedDraft) -> None:
        draft = _with_usual_total(draft)
        if draft != self.draft:
            self.saved.earlier = self.history()
            self.become(draft)

    def history(self) -> list[SavedDraft]:
        """As much as is kept, down to the present draft."""
        earlier = [*self.saved.earlier, self.draft][-_MOST_UNDONE:]
        while len(earlier) > 1 and sum(map(_bulk, earlier)) > _MOST_CELLS_KEPT:
            del earlier[0]
        return earlier

    def undo(self) -> None:
        if self.saved.earlier:
            self.become(self.saved.earlier.pop())

    def become(self, draft: SavedDraft) -> None:
        saved = self.saved
        self.draft = saved.draft = draft
        self.context.note_played_on(saved)
        saved.said = saved.corrected = None
        # The first release reads only this text, and would take an impossible one for damage.
        readable = self.excerpt.is_whole and not self.fault
        blank = replace(draft, cells=COVERED * len(draft.cells), mines=1)
        saved.position = write_position(_draft_of(draft if readable else blank))


def find(context: Context) -> BroughtPosition | None:
    saved = context.saves.get(KEY, SavedPosition)
    if saved and saved.draft:
        return BroughtPosition(context, saved, saved.draft)
    if saved := saved_position.load(context, KEY):
        draft = saved_draft(Draft.of(saved_position.position_of(saved)))
        return BroughtPosition(context, saved, draft)
    return None


def load(context: Context) -> BroughtPosition:
    if brought := find(context):
        return brought
    raise NoSuchPlaceError("no position has been brought in; choose Open a board")


def begin(context: Context, draft: SavedDraft) -> BroughtPosition:
    """Another position, from which Undo leads back to the last."""
    before = find(context)
    if before and context.is_repeat_on(before.saved):
        return before
    draft = _with_usual_total(draft)
    saved = SavedPosition("", context.token(), "", ANSWER)
    saved.earlier = before.history() if before else []
    brought = BroughtPosition(context, saved, draft)
    brought.become(draft)
    context.saves.put(KEY, saved)
    return brought


def empty(grid: Grid) -> SavedDraft:
    return SavedDraft(grid.shape, grid.width, grid.height, COVERED * grid.area)


def saved_draft(draft: Draft) -> SavedDraft:
    doubts = "; ".join(draft.doubts)
    return replace(empty(draft.grid), cells="".join(draft.rows), mines=draft.mines, doubts=doubts)


def _with_usual_total(draft: SavedDraft) -> SavedDraft:
    """Worked out afresh at each change, which may rule that total in or out."""
    if not draft.assumes_total:
        return draft
    exploded = draft.reading.exploded if draft.reading else None
    return replace(draft, mines=usual_total(_draft_of(draft), draft.cut, exploded))


def _bulk(draft: SavedDraft) -> int:
    """About how many characters it takes to store."""
    reading = draft.reading
    return len(draft.cells) + (len(reading.looks) + 8 * len(reading.doubtful) if reading else 0)


def _draft_of(saved: SavedDraft) -> Draft:
    return Draft(saved.grid, saved.rows, saved.mines)


def _checked(saved: SavedDraft) -> tuple[Excerpt, Fault | None]:
    return _check(_draft_of(saved), tuple(saved.cut))


@lru_cache(maxsize=2)
def _check(draft: Draft, cut: tuple[Edge, ...]) -> tuple[Excerpt, Fault | None]:
    excerpt = draft.excerpt(cut)
    return excerpt, fault_in(excerpt)
