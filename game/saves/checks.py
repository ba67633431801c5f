"""Checks on JSON that comes from outside."""

from typing import Any, TypeVar

T = TypeVar("T")
Json = dict[str, Any]
# What reading JSON of the wrong shape can raise.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


def expect(value: Any, kind: type[T]) -> T:
    """A value from a save, which must be of this kind. JSON has one kind of number."""
    if kind is float and type(value) is int:
        value = float(value)
    if type(value) is not kind or (isinstance(value, float) and not abs(value) < 1e15):
        raise ValueError(f"expected {kind.__name__}, found {value!r:.40}")
    return value
