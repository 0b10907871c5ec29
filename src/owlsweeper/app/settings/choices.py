"""Settings."""

from owlsweeper.app.context import Context
from owlsweeper.app.intent import BadIntentError
from owlsweeper.app.protocol.screens import Block, Dialog, Preferences
from owlsweeper.app.saves.player import Settings
from owlsweeper.app.settings.backup import backup_blocks
from owlsweeper.app.views import button, radio

_ON_OFF: dict[str | bool, str] = {True: "On", False: "Off"}
_CHOICES: dict[str, tuple[str, dict[str | bool, str]]] = {
    "long_press": ("A long press flags", {"short": "Short", "normal": "Normal", "off": "Off"}),
    "tap_opens_round": ("A tap on a number opens round it", _ON_OFF),
    "tap_flags_round": ("A tap on a number also flags round it", _ON_OFF),
    "after_a_mine": ("After a mine", {"every": "Show every mine", "one": "Only that one"}),
    "questions_on_squares": ("Question marks in Squares", _ON_OFF),
    "questions_on_hexagons": ("Question marks in Hexagons", _ON_OFF),
    "questions_on_classic": ("Question marks in Classic", _ON_OFF),
    "sound": ("Sound", _ON_OFF),
    "vibration": ("Vibration", _ON_OFF),
    "theme": ("Theme", {"device": "Device", "light": "Light", "dark": "Dark"}),
}
_LONG_PRESS = {"short": 180, "normal": 350, "off": None}


def preferences(settings: Settings) -> Preferences:
    return {
        "theme": settings.theme,
        "long_press": _LONG_PRESS[settings.long_press],
        "sound": settings.sound,
        "vibration": settings.vibration,
    }


def dialog(context: Context) -> Dialog:
    blocks: list[Block] = []
    for name, (label, options) in _CHOICES.items():
        chosen = getattr(context.player.settings, name)
        actions = [
            radio(
                button(word, {"do": "choose", "name": name, "value": str(value)}), value == chosen
            )
            for value, word in options.items()
        ]
        blocks.append({"type": "choice", "label": label, "actions": actions})
    return {"name": "settings", "title": "Settings", "blocks": blocks + backup_blocks(context)}


def change(context: Context) -> None:
    name, value = context.intent.get("name", str), context.intent.get("value", str)
    options = {str(option): option for option in _CHOICES.get(name, ("", {}))[1]}
    if value not in options:
        raise BadIntentError(f"there is no setting {name[:40]!r} with the value {value[:40]!r}")
    setattr(context.player.settings, name, options[value])


def choose(context: Context) -> None:
    """Change a setting from the dialog, which stays open."""
    change(context)
    context.answer["dialog"] = dialog(context)
