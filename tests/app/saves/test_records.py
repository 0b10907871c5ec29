"""What holds for every kind of record."""

from dataclasses import fields, is_dataclass
from importlib import import_module
from pkgutil import iter_modules

from owlsweeper.app import saves


def test_every_field_is_in_its_records_repr_by_which_a_change_is_noticed():
    modules = [
        import_module(f"{saves.__name__}.{one.name}") for one in iter_modules(saves.__path__)
    ]
    kinds = {
        kind
        for module in modules
        for kind in vars(module).values()
        if is_dataclass(kind) and kind.__module__ == module.__name__
    }
    assert len(kinds) > 10
    for kind in kinds:
        assert kind.__dataclass_params__.repr, kind
        assert all(field.repr for field in fields(kind)), kind
