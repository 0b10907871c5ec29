"""Restore and Undo as the page does them: the command asks, and the dialog's button confirms."""


def restore(player, file):
    """For a Seat or a web Player."""
    return confirm(player, player.do("restore", file))


def undo(player):
    return confirm(player, player.do("undo-restore"))


def confirm(player, asked):
    return asked if "error" in asked else player.do(**confirming(asked))


def confirming(asked):
    return asked["dialog"]["blocks"][-1]["actions"][0]["command"]
