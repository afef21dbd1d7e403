"""The door: a stored value becomes one of our types, as their annotations say, or is refused."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin, is_typeddict

from spiralshell.difficulty import LEVELS
from spiralshell.storage.entries import DAMAGED, StoredDataError

T = TypeVar("T")
_Reader = Callable[[Any], Any]

Count = Annotated[int, range(10**9)]
Day = Annotated[int, range(10**6)]  # an ordinal, as `date` counts them
Level = Annotated[int, LEVELS]
Milliseconds = Annotated[int, range(10**14)]  # as a date, up to the year 5138


def decode(kind: type[T], value: object) -> T:
    """A NamedTuple is read from an object or a list. What it has no field for is passed over.

    Raises StoredDataError.
    """
    try:
        result: T = _reader(cast(Any, kind))(value)
    except (ValueError, TypeError, KeyError) as cause:
        raise StoredDataError(DAMAGED) from cause
    return result


def decode_if_sound(kind: type[T], value: object) -> T | None:
    """For a value that costs only itself if it is missing or unsound."""
    try:
        return None if value is None else decode(kind, value)
    except StoredDataError:
        return None


def decode_or(kind: Any, value: object, default: T) -> T:
    decoded: T | None = decode_if_sound(kind, value)
    return default if decoded is None else decoded


@cache
def _reader(kind: Any) -> _Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        read = _reader(parts[0])
        return lambda value: _among(parts[1], read(value))
    if origin is Literal:
        return lambda value: _among(parts, value)
    if origin in (Union, UnionType):  # only ever `X | None`
        read = _reader(parts[0])
        return lambda value: None if value is None else read(value)
    if origin is list or ... in parts:
        read = _reader(parts[0])
        return lambda value: origin(map(read, _exactly(list, value)))
    if origin is tuple:
        readers = [*map(_reader, parts)]
        return lambda value: tuple(
            each(item) for each, item in zip(readers, _exactly(list, value), strict=True)
        )
    if origin is dict:
        read = _reader(parts[1])
        return lambda value: {name: read(item) for name, item in _exactly(dict, value).items()}
    if is_typeddict(kind):
        fields = _field_readers(kind)
        return lambda value: {name: each(value[name]) for name, each in fields.items()}
    if issubclass(kind, tuple):
        return _named_tuple_reader(kind)
    if issubclass(kind, Enum):
        return lambda value: kind(value)
    if kind is float:
        return lambda value: value if type(value) is int else _exactly(float, value)
    return lambda value: _exactly(kind, value)


def _named_tuple_reader(kind: Any) -> _Reader:
    fields = _field_readers(kind)

    def read(value: Any) -> Any:
        if type(value) is list:
            return kind(*[each(item) for each, item in zip(fields.values(), value, strict=False)])
        known = _exactly(dict, value).keys() & fields
        return kind(**{name: fields[name](value[name]) for name in known})

    return read


def _field_readers(kind: Any) -> dict[str, _Reader]:
    return {name: _reader(part) for name, part in kind.__annotations__.items()}


def _exactly(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _among(allowed: Any, value: Any) -> Any:
    if value not in allowed:
        raise ValueError(value)
    return value
