"""Buttons, links and form fields."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

import htpy as h
from markupsafe import Markup

from spiralshell.games import Rules, all_games, rules_for
from spiralshell.language import tr
from spiralshell.web.seams.actions import Action, ActionWith, Fields
from spiralshell.web.seams.commands import CHOOSE_GAME
from spiralshell.web.seams.routes import Route, write_route
from spiralshell.web.widgets.cache import cached_view
from spiralshell.web.widgets.icons import icon

T = TypeVar("T")
_LOOPBACK = re.compile(r"https?://(localhost|127\.[0-9.]+|\[::1\])[:/]")


def acting(action: Action) -> dict[str, str | None]:
    """The attributes that make any element a control."""
    return {"data-action": action.name, "data-value": action.value or None}


@cached_view(256)
def button(
    label: str,
    action: Action,
    symbol: str = "",
    style: str = "",
    *,
    enabled: bool = True,
    pressed: bool | None = None,
    repeats: bool = False,
) -> Markup:
    """A disabled button stays focusable, so that the keyboard does not lose its place.

    Only one that `repeats` counts both halves of a double tap.
    """
    return Markup(
        h.button(
            type="button",
            class_=style or None,
            title=label if "bare" in style else None,
            aria_disabled=None if enabled else "true",
            aria_pressed=None if pressed is None else str(pressed).lower(),
            data_repeats=repeats,
            **acting(action),
        )[symbol and icon(symbol), h.span[label]]
    )


@cached_view(128)
def link(
    label: str, route: Route, symbol: str = "", style: str = "", *, current: bool = False
) -> Markup:
    anchor = h.a(href=write_route(route), class_=style or None, aria_current=current and "page")
    return Markup(anchor[symbol and icon(symbol), h.span[label]])


def choices(
    title: str,
    choose: ActionWith[T],
    labels: Mapping[T, h.Node],
    chosen: T,
    note: str = "",
    style: str = "",
) -> h.Element:
    """Radio buttons drawn as a row."""
    return h.fieldset(class_=["choices", style])[
        h.legend[title],
        h.div[
            (
                h.label[
                    h.input(type="radio", name=title, checked=v == chosen, **acting(choose(v))),
                    h.span[label],
                ]
                for v, label in labels.items()
            )
        ],
        note and h.p(".note")[note],
    ]


def naming_options(rules: Rules[Any]) -> list[str]:
    """Those that tell a game's named variants apart."""
    kin = [rules_for(preset).settings for preset in rules.presets]
    return [name for name in rules.settings if len({each[name] for each in kin}) > 1]


def game_choices(rules: Rules[Any]) -> h.Element:
    """The named variants of every game, with the one that `rules` belongs to chosen."""
    presets = [rules_for(preset) for game in all_games().values() for preset in game.presets]
    naming = naming_options(rules)
    titles = {
        # The other rules that were chosen stay chosen.
        rules.variant_with({name: preset.settings[name] for name in naming})
        if preset.name == rules.name
        else preset.variant: tr(preset.title)
        for preset in presets
    }
    return choices(tr("Game"), CHOOSE_GAME, titles, rules.variant)


def switch(label: str, action: Action, is_on: bool) -> h.Element:
    return h.label(".switch")[
        h.span[label], h.input(type="checkbox", checked=is_on, **acting(action))
    ]


def form(action: ActionWith[Fields], **attributes: str | bool) -> h.Element:
    return h.form(data_action=action.name, **attributes)


def text_field(label: str, name: str, value: str, longest: int, **more: bool) -> h.Element:
    field = h.input(
        more,
        type="text",
        name=name,
        value=value,
        maxlength=longest,
        data_draft=True,
    )
    return h.label(".field")[h.span[label], field]


def loopback_note(address: str) -> h.Node:
    note = tr("Links from here work only on this computer. To send one, put the site online.")
    return h.p(".remark")[note] if _LOOPBACK.match(address) else None


def submit(label: str, *, has_focus: bool = False) -> h.Element:
    return h.button(".primary", type="submit", autofocus=has_focus)[label]
