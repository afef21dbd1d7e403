"""Buttons and form fields. Labels arrive translated, so caching them is safe in any language."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup

from spiralshell.games import Rules, all_games, rules_for
from spiralshell.language import say, tr
from spiralshell.web.views.icons import icon


@lru_cache(maxsize=256)
def button(
    label: str,
    action: str,
    value: str = "",
    *,
    symbol: str = "",
    style: str = "",
    enabled: bool = True,
    pressed: bool | None = None,
) -> Markup:
    """A disabled button stays focusable, so that the keyboard does not lose its place."""
    return Markup(
        h.button(
            type="button",
            class_=style or None,
            data_action=action,
            data_value=value or None,
            title=label if "bare" in style else None,
            aria_disabled=None if enabled else "true",
            aria_pressed=None if pressed is None else str(pressed).lower(),
        )[symbol and icon(symbol), h.span[label]]
    )


@lru_cache(maxsize=128)
def link(
    label: str, fragment: str, *, symbol: str = "", style: str = "", current: bool = False
) -> Markup:
    return Markup(
        h.a(href=fragment, class_=style or None, aria_current="page" if current else None)[
            symbol and icon(symbol), h.span[label]
        ]
    )


def choices(
    title: str, name: str, labels: Mapping[str, h.Node], chosen: str, note: str = ""
) -> h.Element:
    """Radio buttons drawn as a row. Choosing one calls `on_choose("name=value")`."""
    return h.fieldset(class_="choices", id=f"choices-{name}")[
        h.legend[title],
        h.div[
            (
                h.label[
                    h.input(
                        type="radio",
                        name=name,
                        value=f"{name}={value}",
                        checked=value == chosen,
                        data_change="choose",
                    ),
                    h.span[label],
                ]
                for value, label in labels.items()
            )
        ],
        note and h.p(".note")[note],
    ]


def game_choices(rules: Rules[Any], note: str = "") -> h.Element:
    """The named variants of every game, with the one that `rules` belongs to chosen."""
    presets = [rules_for(preset) for game in all_games().values() for preset in game.presets]
    current = next(preset for preset in presets if preset.title is rules.title)
    titles = {preset.variant: say(preset.title) for preset in presets}
    return choices(tr("Game"), "game", titles, current.variant, note)


def switch(label: str, name: str, is_on: bool) -> h.Element:
    box = h.input(type="checkbox", value=name, checked=is_on, data_change="switch")
    return h.label(".switch")[h.span[label], box]


def text_field(label: str, name: str, value: str, longest: int) -> h.Element:
    field = h.input(type="text", name=name, value=value, maxlength=longest, data_draft=True)
    return h.label(".field")[h.span[label], field]


def submit(label: str) -> h.Element:
    return h.button(".primary", type="submit")[label]
