"""JSON that may be anything, parsed only once it is known to be shallow and of modest size.

`json.loads` alone will not do: 5,000 `[` overflow Pyodide's stack, which ends Python, and a file of
`[],` takes thirty times its size in memory.
"""

import json
import re
from typing import Any

_DEEPEST = 32
_MOST_PARTS = 400_000
"""A limit on members and containers together. Even a 64 MB backup of tiny games has fewer."""

_TOKEN = re.compile(r'["\[\]{},]')
_strings = json.JSONDecoder()


def parse(text: str) -> Any:
    """Raises ValueError for what is not JSON, or is past the limits."""
    if len(text) > _MOST_PARTS or text.count("[") + text.count("{") > _DEEPEST:
        _check_limits(text)
    return json.loads(text)


def _check_limits(text: str) -> None:
    at = depth = parts = strings = 0
    while token := _TOKEN.search(text, at):
        sign, at = token[0], token.end()
        if sign == '"':
            _, at = _strings.raw_decode(text, token.start())
            strings += 1
        elif sign in "]}":
            depth -= 1
        else:
            depth += sign != ","
            parts += 1
        # A part has at most a name and a value, so more strings than that are not JSON.
        if not 0 <= depth <= _DEEPEST or parts > _MOST_PARTS or strings > 2 * parts + 1:
            raise ValueError("it is nested too deeply, or has too many parts")
