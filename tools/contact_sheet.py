"""Draws every screen at five sizes, to be looked at: `python -m tools.contact_sheet`.

Each size gets a sheet in `build/sheets`. Whatever is cut, covered or out of sight is listed.
"""

import argparse
import base64
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page

from spiralshell.cli.hosting import SITE
from spiralshell.formats.compression import compress
from spiralshell.formats.links import Link, write_link
from spiralshell.formats.results import Results, write_results
from spiralshell.formats.studies import Study, write_study
from spiralshell.games import Game
from spiralshell.storage.exercise_sets import set_of
from spiralshell.study.challenge import seal
from spiralshell.study.chapters import puzzle_chapter
from spiralshell.study.puzzles import puzzle_file, read_puzzles
from spiralshell.web.seams.routes import Page as Screen
from spiralshell.web.seams.routes import Route, write_route
from tools.bench import rig
from tools.build import ROOT
from tools.build.site import current_site
from tools.study import DATA

SIZES = {"small": (320, 568), "phone": (390, 844), "sideways": (844, 390)}
SIZES |= {"tablet": (820, 1180), "desk": (1440, 900)}
FOLDER = ROOT / "build" / "sheets"
_SHEET_WIDTH = 2000

_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
_FAMILY = "Ada\nMarie-Hélène\nGrand-père"
_RECORDS = '[Game "mill"]\n\n1. a0 b1 *\n\n[Game "retsami"]\n\n1. 8-17 *\n\n' * 2


class Scene(NamedTuple):
    name: str
    fragment: str
    clicks: str = ""  # cells, `action`, `action=value`, `submit`, `unfold` or a `#fragment`
    shows: str = "main"  # a selector to wait for
    typed: str = ""  # into the form, before `submit`


def _late(variant: str, length: int, seed: int) -> str:
    return write_link(Link(rig.long_game(variant, length, random.Random(seed))))


def _far(match: str, names: str = "Ada,Beno%C3%AEt") -> str:
    return f"#game=mill&names={names}&match={match}&you=d&moves=a0"


def _challenge(moves: str, answer: str) -> str:
    game = Game("mill").play_all(moves.split("."))
    sealed = seal(game, game.rules.read_move(answer))
    return write_route(Route(Screen.CHALLENGE, link=Link(game), id=sealed))


def class_links() -> tuple[str, str, str]:
    """A study of both games' puzzles, the same as a set of exercises, and a child's results."""
    files = (DATA / puzzle_file(name) for name in ("mill", "retsami"))
    puzzles = [each for file in files for each in read_puzzles(file.read_text())[:4]]
    study = Study("CM1 : les moulins de la semaine", tuple(map(puzzle_chapter, puzzles[:7])))
    text = write_study(study)
    results = Results(set_of(study, text).id, "k3x9a1b2", "3321300", "Marie-Hélène", study.title)
    return (
        write_route(Route(Screen.STUDY, data=compress(text))),
        write_route(Route(Screen.SET, data=compress(text))),
        write_route(Route(Screen.RESULTS, data=write_results(results))),
    )


def scenes() -> list[Scene]:
    crowded = "#game=mill&from=a0,a2,b1,c8,c2/b4,b6,c5,a7,c0_l_0/0_a1:a0a2b1,b5:b4b6c5"
    won, home = "#game=retsami&from=79/1_w&computer=r&level=3", "#game=retsami&from=1,3/77_w"
    far, claimed = _far("sheet"), _far("claim")
    lesson, solved = "#page=lesson&game=retsami&id=the-way", "8 12 forward 10 14 forward 79 81"
    review = "#game=mill&from=b4,c8/a0,a1_l_7/7&moves=c2.a2xb4&result=d&computer=d&page=review"
    left_the_book = "#game=mill&moves=b1.b5.b3.b7.c8.b6.c4.b8xc4&result=d&computer=d&page=review"
    dash = "25,36,72,75/31,45,52,56_w"
    solved_ending = "#game=mill&from=a0,a3,b6/c1,c4,b8_d_0/0"
    copied = "a0 a2 b1 c5 brush=d a5 b7 c3 c8"
    study, exercises, results = class_links()
    return [
        Scene("first visit", "#game=retsami&computer=r&level=1", "8"),
        Scene("retsami, late", _late("retsami", 40, 3) + "&computer=r&level=6"),
        Scene("mill, placing", _late("mill,pieces=12", 18, 5) + "&computer=d&level=3"),
        Scene("mill, late", _late("mill", 70, 2) + "&computer=d&level=8"),
        Scene("padlock", crowded, "b1"),
        Scene("a mill", "#game=mill&moves=a0.b1.a2.b3&computer=d&level=2", "a1"),
        Scene("win", won, "79 81", "#result"),
        Scene("loss", home + "&moves=1-2.77-80.3-4.80-81&computer=r&level=4"),
        Scene("loss, a copy", won, "show_more ask_to_resign resign", "#safe-copy"),
        Scene("shared position", "#game=mill&moves=a0.b1.c2", shows="#offers"),
        Scene("more", "#game=retsami&moves=8-16.7-9&computer=r", "show_more"),
        Scene("new game", "#game=retsami&computer=r", "new_game"),
        Scene("more choices", "#game=mill&computer=d", "new_game unfold"),
        Scene("fair game", "#game=mill", "new_game opponent=friend helped=first fewer=2"),
        Scene("far away", "#game=mill", "new_game opponent=far"),
        Scene("clocks", "#game=mill", "new_game clock=3+2 submit a0 b1 a2 b3 a1 b3", ".clock"),
        Scene("invitation", far, shows="#message button"),
        Scene("send", far, "b2"),
        Scene("claim", claimed, f"{claimed}&result=l", "#claim"),
        Scene("win by link", _far("won") + "&result=d", shows="#safe-copy"),
        Scene("share", _late("retsami", 12, 1), "show_more share"),
        Scene("learn", "#page=learn&game=retsami"),
        Scene("lesson", lesson),
        Scene("lesson, wrong", lesson, "8 10"),
        Scene("lesson, done", lesson, solved, "#solved"),
        Scene("guide", "#page=learn&game=mill", "first_game", ".guide"),
        Scene("other game", "#game=mill&computer=d", shows="#welcome"),
        Scene("puzzle", "#page=puzzle&game=mill&id=daily", shows=".task"),
        Scene("puzzle, menu", "#page=puzzle&game=mill&id=theme-walled", "choose_puzzles"),
        Scene("puzzle, drill", "#page=puzzle&game=retsami&id=theme-leader", shows=".task"),
        Scene("puzzle, hint", "#page=puzzle&game=retsami&id=defence", "hint"),
        Scene("puzzle, run over", "#page=puzzle&game=mill&id=run", "hint take_hint"),
        Scene("rules", "#page=rules&game=mill"),
        Scene("question", "#page=rules&game=retsami&id=on-a-corner"),
        Scene("rule, tried", "#page=rules&game=retsami&id=one-corner", "15 26", "#ruling"),
        Scene("me", "#page=games&game=mill", shows=".saved"),
        Scene("players", "#page=games", "show_players add_player"),
        Scene("settings", "#page=games", "show_settings"),
        Scene("analysis", _late("mill", 30, 4) + "&page=analysis", shows=".line"),
        Scene("analysis, mistake", review + "&ply=1", "switch_engine", "#stage:has(.offers) .line"),
        Scene("analysis, book", "#game=mill&moves=b1.b5&page=analysis", "switch_engine", ".shares"),
        Scene("analysis, book and computer", "#game=mill&moves=b1&page=analysis", shows=".line"),
        Scene("opening", "#page=study&game=mill&id=far-crossing&ply=5", shows=".shares"),
        Scene("traps", "#page=study&game=mill&id=traps", shows="#chapters"),
        Scene("what is known", "#page=guide&game=mill", shows="#proven"),
        Scene("analysis, tools", "#game=mill&page=analysis", "a0 show_more"),
        Scene(
            "analysis, proof", "#game=retsami&from=77/1_w&page=analysis", shows="#evaluation button"
        ),
        Scene("analysis, placing", "#game=mill&moves=a0.b1.a2&page=analysis", shows=".line"),
        Scene("analysis, picked up", f"#game=retsami&from={dash}&page=analysis", "75", ".badge"),
        Scene("analysis, solved", solved_ending + "&page=analysis", "c1 c2 a0", ".badge"),
        Scene("challenge, a take", _challenge("a0.b1.a2.b3.a1xb3.c0.c4", "c2"), shows=".tray"),
        Scene("ending", "#page=ending&game=mill&id=4v3-3-1", shows=".main:not([aria-disabled])"),
        Scene("editor", crowded + "&page=editor"),
        Scene("editor, copied", "#game=mill&page=editor", copied),
        Scene("editor, yes", "#game=mill&page=editor", copied + " try_move b1 a1", "#doubt"),
        Scene("editor, no", crowded + "&page=editor", "try_move b1 a1", "#ruling"),
        Scene("editor, retsami", "#game=retsami&from=20/1,2_w&page=editor", "try_move 9"),
        Scene("annotated", "#page=annotated&game=retsami&ply=6"),
        Scene("review", review, shows=".primary:not([aria-disabled])"),
        Scene("review, book", left_the_book, shows="#departure"),
        Scene("review, exercise", review, "next_exercise"),
        Scene("review, wrong", review, "next_exercise c3", ".primary:not([aria-disabled])"),
        Scene("review, solved", review, "next_exercise a2", "#solved"),
        Scene("review, whole", review + "&ply=1", shows="[data-exercises]"),
        Scene("study", study, shows="#chapters"),
        Scene("study, chapters", study, "keep_study show_chapters unfold"),
        Scene("study, share", study, "share"),
        Scene("study, add", "#game=mill&moves=a0", "show_more share add_chapter"),
        Scene("set, maker", "#page=new-set&game=mill", shows="#set-maker"),
        Scene("set, picking", study, "show_chapters choose_exercises"),
        Scene("set, code", study, "show_chapters choose_exercises make_set", "#results"),
        Scene("set, who", exercises, shows="#set"),
        Scene("set, solving", exercises, "submit hint", ".task", "Ada"),
        Scene("set, score", exercises, "submit finish", "#score", "Ada"),
        Scene("set, results", results, shows="#grid"),
        Scene("today", "#page=games&game=mill", shows="#today"),
        Scene("report", "#page=games", "show_import submit", "#notice-import button", _RECORDS),
        Scene("family", "#page=games", "show_players unfold submit", ".player + .player", _FAMILY),
        Scene("family, whose game", _far("who", "Tom,L%C3%A9a"), shows="#who"),
    ]


def stage(page: Page, scene: Scene) -> None:
    """Scenes share the page's storage, so a late one may find what an early one left."""
    rig.go(page, "#page=print")
    page.wait_for_selector("#print")
    rig.go(page, scene.fragment)
    page.wait_for_selector("#print", state="detached")
    for click in scene.clicks.split():
        if click.startswith("#"):
            rig.go(page, click)
            continue
        if click == "submit" and scene.typed:
            page.fill("dialog textarea, #set input", scene.typed)
        page.locator(_selector(click)).first.dispatch_event("click")
    page.wait_for_selector(scene.shows, state="attached")


def _selector(click: str) -> str:
    action, _, value = click.partition("=")
    control = f'[data-action="{action}"]' + f'[data-value="{value}"]' * bool(value)
    fixed = {"submit": ":is(dialog, #set) [type=submit]", "unfold": "dialog summary"}
    return fixed.get(click, f'[data-cell="{click}"], {control}:not([aria-disabled])')


def set_text_size(page: Page, pixels: int) -> None:
    sizes = {"fontSizes": {"standard": pixels}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)


def layout_faults(page: Page, sizes: Sequence[tuple[int, int]]) -> list[str]:
    faults: list[str] = page.evaluate(_FAULTS, [list(size) for size in sizes])
    return faults


def _draw(page: Page, scene: Scene, sizes: list[str]) -> Iterator[tuple[str, str]]:
    stage(page, scene)
    for fault in layout_faults(page, [SIZES[size] for size in sizes]):
        print(f"{scene.name}: {fault}")
    for size in sizes:
        width, height = SIZES[size]
        page.set_viewport_size({"width": width, "height": height})
        shot = page.screenshot(type="jpeg", quality=88, animations="disabled")
        data = base64.b64encode(shot).decode()
        picture = f'<img src="data:image/jpeg;base64,{data}" width="{min(width, 650)}">'
        yield size, f"<div>{scene.name}<br>{picture}</div>"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--scenes", nargs="+", help="words from the names of the scenes to draw")
    parser.add_argument("--language", default="fr")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument("--text", type=int, default=16, help="the browser's font size, in pixels")
    options = parser.parse_args()
    current_site()
    pictures: dict[str, list[str]] = {size: [] for size in options.sizes}
    with rig.serving(SITE) as server, rig.chromium() as browser:
        page = browser.new_page(
            locale=options.language,
            color_scheme=options.theme,
            service_workers="block",
            reduced_motion="reduce",
        )
        page.on("console", lambda line: print(line.text) if line.type == "error" else None)
        set_text_size(page, options.text)
        page.goto(server.address)
        rig.wait_until_ready(page)
        for scene in scenes():
            if any(word in scene.name for word in options.scenes or [""]):
                for size, picture in _draw(page, scene, options.sizes):
                    pictures[size].append(picture)
        sheet = browser.new_page(viewport={"width": _SHEET_WIDTH, "height": 100})
        for size, drawn in pictures.items():
            style = "display:flex;flex-wrap:wrap;gap:6px;margin:4px;background:#999"
            sheet.set_content(f'<body style="{style}">{"".join(drawn)}')
            sheet.screenshot(path=FOLDER / f"{size}.png", full_page=True)
    print(f"The sheets are in {FOLDER}.")


if __name__ == "__main__":
    main()
