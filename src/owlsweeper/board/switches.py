"""The check on a public argument that is either on or off."""


def on_or_off(name: str, value: object) -> bool:
    """A plain `bool(value)` would take "no" for True. 0 and 1 pass, and so do NumPy's booleans."""
    if isinstance(value, float) or value not in (False, True):
        raise TypeError(f"{name} must be True or False, not {value!r:.40}")
    return bool(value)
