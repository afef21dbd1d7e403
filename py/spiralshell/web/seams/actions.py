"""What a player can do, as values. A view puts one on a control; a method marked `@on` does it."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from json import loads
from typing import Any, Generic, NamedTuple, TypeVar, overload

T = TypeVar("T")
Owner = TypeVar("Owner")
Fields = dict[str, str]


class UnknownAction(LookupError):
    """A mistake in the program: nothing on show handles this action."""


class Action(NamedTuple):
    name: str
    value: str = ""


class ActionWith(Generic[T]):
    """An action that carries a value, which crosses the page as text."""

    def __init__(self, name: str, read: Callable[[str], T], write: Callable[[T], str] = str):
        self.name, self.read, self._write = name, read, write

    def __call__(self, value: T) -> Action:
        return Action(self.name, self._write(value))


def form_action(name: str) -> ActionWith[Fields]:
    return ActionWith(name, loads)


@overload
def on(action: Action) -> Callable[[Callable[[Owner], None]], Callable[[Owner], None]]: ...
@overload
def on(
    action: ActionWith[T],
) -> Callable[[Callable[[Owner, T], None]], Callable[[Owner, T], None]]: ...
def on(action: Action | ActionWith[T]) -> Callable[[Any], Any]:
    def mark(method: Any) -> Any:
        method.handles = action
        return method

    return mark


def find_handler(owners: Iterable[object], action: Action) -> Callable[[], object] | None:
    """From the first owner that has one."""
    for owner in owners:
        owner_class: type = type(owner)
        if method := _handlers(owner_class).get(action.name):
            return partial(_call, method, owner, action.value)
    return None


def _call(method: Any, owner: object, value: str) -> None:
    if isinstance(method.handles, ActionWith):
        method(owner, method.handles.read(value))
    else:
        method(owner)


@cache
def _handlers(owner: type) -> dict[str, Any]:
    members = (member for base in reversed(owner.__mro__) for member in vars(base).values())
    return {member.handles.name: member for member in members if hasattr(member, "handles")}
