"""JSON with exact numbers, read within limits and written for people to read."""

import json
import re
from collections import Counter
from decimal import Decimal
from typing import Any

from beachhead.files.errors import InputError, quoted
from beachhead.files.limits import MAX_NESTING, MAX_NUMBER_LENGTH
from beachhead.files.numbers import plain
from beachhead.files.text import decode
from beachhead.files.trees import check_parts, too_deep

_ESCAPE = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]..|(ud[89a-f]..))", re.IGNORECASE)
_MAX_EXPONENT = 400
_LINE_WIDTH = 110


class _BadNumberError(Exception):
    pass


class _RepeatedKeyError(Exception):
    pass


def parse_json(data: bytes, source: str, *, unique_keys: bool = False) -> Any:
    """Dicts, lists, text, int, bool and None, with Decimal for a number with a point or an exponent."""
    text = decode(data, source).text
    check_parts(text.count(",") + text.count("[") + text.count("{"), source)
    if "\\ud" in text or "\\uD" in text:
        # Half of a surrogate pair is valid JSON, but could never be written or printed again.
        text = _ESCAPE.sub(lambda escape: "\\ufffd" if escape[1] else escape[0], text)
    try:
        tree = json.loads(
            text,
            parse_float=_decimal,
            parse_int=_integer,
            parse_constant=_decimal,
            object_pairs_hook=_without_repeats if unique_keys else None,
            strict=False,
        )
    except json.JSONDecodeError as error:
        raise InputError(
            source,
            f"The JSON is damaged or was cut short ({error.msg.removesuffix(' at')}).",
            "Fix it there, or save the file again.",
            place=f"line {error.lineno}, column {error.colno}",
        ) from None
    except RecursionError:
        raise too_deep(source) from None
    except _BadNumberError as error:
        found = re.search(rf"[:,\[]\s*+{re.escape(str(error)[:MAX_NUMBER_LENGTH])}", text)
        line = text.count("\n", 0, found.end()) + 1 if found else 1
        raise InputError(
            source,
            f"{quoted(error)} is not a number that can be used.",
            "Put an ordinary number there.",
            place=f"line {line}",
        ) from None
    except _RepeatedKeyError as error:
        raise InputError(
            source, f"The key {quoted(error)} is given twice in one place.", "Remove one of the two."
        ) from None
    _check_depth(tree, source)
    return tree


def _decimal(literal: str) -> Decimal:
    exponent = literal.lower().partition("e")[2]
    if len(literal) > MAX_NUMBER_LENGTH or abs(int(exponent or 0)) > _MAX_EXPONENT:
        raise _BadNumberError(literal)
    if not (value := Decimal(literal)).is_finite():
        raise _BadNumberError(literal)
    return value


def _integer(literal: str) -> int:
    if len(literal) > MAX_NUMBER_LENGTH:
        raise _BadNumberError(literal)
    return int(literal)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise _RepeatedKeyError(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return mapping


def _check_depth(tree: Any, source: str) -> None:
    level: list[Any] = [[tree]]
    for _ in range(MAX_NESTING + 1):
        level = [
            child.values() if type(child) is dict else child
            for children in level
            for child in children
            if type(child) in (dict, list)
        ]
        if not level:
            return
    raise too_deep(source)


def json_text(tree: Any) -> str:
    """The tree as JSON, Decimals exact. A short list or object is written on one line."""
    return _laid_out(tree, "") + "\n"


def _laid_out(tree: Any, indent: str) -> str:
    if isinstance(tree, bool | str) or tree is None:
        return json.dumps(tree, ensure_ascii=False)
    if isinstance(tree, int | float | Decimal):
        return plain(tree)
    inner = indent + "  "
    if isinstance(tree, dict):
        start, end = "{}"
        items = [f"{_laid_out(key, '')}: {_laid_out(value, inner)}" for key, value in tree.items()]
    else:
        start, end = "[]"
        items = [_laid_out(value, inner) for value in tree]
    line = ", ".join(items)
    if len(inner) + len(line) <= _LINE_WIDTH and "\n" not in line and not _holds_objects(tree):
        return start + line + end
    return f"{start}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{end}" if items else start + end


def _holds_objects(tree: Any) -> bool:
    return not isinstance(tree, dict) and any(isinstance(item, dict) for item in tree)
