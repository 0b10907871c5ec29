"""Putting another board in an entry. A half-played one that is dropped can be brought back."""

from dataclasses import replace

from owlsweeper.app.intent import BadIntentError
from owlsweeper.app.play import entries, options, tally
from owlsweeper.app.play.active_game import ActiveGame, active_game_at, load, new_game
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.app.saves.player import Terms


def dropped_from(active: ActiveGame) -> SavedGame | None:
    ready = active.game.status == "ready"
    return load(active.context, entries.dropped_key(active.entry)) if ready else None


def give_up_dropped(active: ActiveGame) -> None:
    """At a board's first tap, the one dropped for it is gone for good."""
    if dropped := dropped_from(active):
        tally.count_given_up(active.context, dropped)
        active.context.saves.put(entries.dropped_key(active.entry), None)


def change_board(active: ActiveGame, saved: SavedGame) -> None:
    if active.is_half_played:
        active.context.saves.put(entries.dropped_key(active.entry), active.saved)
    active.replace_with(saved)
    active.context.place = f"play/{active.entry}"


def step_below(saved: SavedGame) -> int | None:
    """Where a new board lands on the Climb, if it costs a step."""
    if saved.step and saved.step > 1 and saved.mine_hit and not saved.counted:
        return saved.step - 1
    return None


def new_board(active: ActiveGame) -> None:
    context, saved = active.context, active.saved
    level = entries.level_after(saved)
    if step := step_below(saved):
        context.player.climb = step
        context.answer["message"] = f"After that mine, down to step {step}."
    if level != active.entry:
        active = active_game_at(context, level)
        if active.is_half_played:
            context.place = f"play/{level}"
            context.answer["message"] = f"Here is your half-played {entries.NAMES[level]}."
            return
    if level == "custom":
        new_custom_board(active, saved.terms)
    else:
        _deal(active)


def new_custom_board(active: ActiveGame, size: Terms) -> None:
    active.context.player.custom = replace(size, luck=False, right_to_left=False)
    _deal(active)


def _deal(active: ActiveGame) -> None:
    change_board(active, new_game(active.context, active.entry))
    active.context.answer["say"] = "A new board."


def start_again(active: ActiveGame) -> None:
    context, old = active.context, active.saved
    again = SavedGame(
        old.level, old.terms, context.token(), context.token(), step=old.step, day=old.day
    )
    again.mines, again.start, again.on_time = old.mines, old.start, old.on_time
    again.mine_hit, again.counted = old.mine_hit, old.counted
    again.played_on = old.played_on
    if active.game.open_bits or "seen" in old.helps:
        again.helps = ["seen"]
    change_board(active, again)
    context.answer["say"] = "The same board, from its start."


def can_bring_back(active: ActiveGame) -> bool:
    return bool(dropped_from(active) or _moved_aside_for(active))


def _moved_aside_for(active: ActiveGame) -> str | None:
    """The entry of the shared board that made way for this one."""
    if active.entry != entries.BROUGHT or active.game.status != "ready":
        return None
    return next(iter(entries.brought_in_play(active.context.player)), None)


def bring_back(active: ActiveGame) -> None:
    context = active.context
    if dropped := dropped_from(active):
        if dropped.step and not dropped.counted:
            context.player.climb = dropped.step
        context.saves.put(entries.dropped_key(active.entry), None)
        active.replace_with(dropped)
    elif entry := _moved_aside_for(active):
        context.place = f"play/{entry}"
    else:
        raise BadIntentError("there is no board to bring back")
    context.answer["say"] = "Your last board is back."


def switch_right_to_left(active: ActiveGame) -> None:
    """Starts afresh, unless the board in play is already of the kind now chosen."""
    on = _switch(active, "right_to_left")
    if on != active.saved.terms.right_to_left or not active.is_half_played:
        new_board(active)


def switch_no_guessing(active: ActiveGame) -> None:
    turned = "on" if _switch(active, "no_guessing") else "off"
    if active.saved.mines is not None:
        active.context.answer["message"] = f"No guessing is {turned} from the next board."


def _switch(active: ActiveGame, option: options.Option) -> bool:
    """Turning an option off is never refused, so there is always a way to a board."""
    settings, level = active.context.player.settings, active.entry
    if level not in entries.WITH_OPTIONS:
        raise BadIntentError("only Hexagons and Classic have that option")
    on = not options.is_on(settings, level, option)
    options.turn(settings, level, option, on=on)
    if on:
        options.check_dealable(options.applied(active.saved.terms, level, settings))
    return on
