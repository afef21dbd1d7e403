"""Only a game's own folder knows that game."""

import re
from pathlib import Path

import pytest

import spiralshell
from spiralshell.engine import knowledge
from spiralshell.engine.profile import profile_for
from spiralshell.games import all_games

PACKAGE = Path(spiralshell.__file__).parent


def shared_code(folder):
    paths = (PACKAGE / folder).rglob("*.py")
    return {
        path.name: path.read_text(encoding="utf-8")
        for path in paths
        if path.parent.name not in all_games()
    }


@pytest.mark.parametrize("name", all_games())
def test_no_shared_engine_file_names_a_game(name):
    code = shared_code("engine")
    assert "search.py" in code
    assert [file for file, text in code.items() if re.search(f"{name}(?!i)", text, re.I)] == []


@pytest.mark.parametrize("name", all_games())
def test_the_record_reader_names_no_game_and_no_option(name):
    names = "|".join([name, *(option.name for option in all_games()[name].options)])
    code = shared_code("formats/records")
    assert "variant.py" in code
    pattern = rf"""games\.{name}|= ?\(?["']({names})["']|["']({names})["'][,:)]"""
    assert [file for file, text in code.items() if re.search(pattern, text)] == []


def test_the_profiles_list_the_data_files():
    profiles = map(profile_for, all_games())
    listed = [file for profile in profiles for file in (*profile.files, *profile.books.values())]
    assert sorted(listed) == sorted(path.name for path in knowledge.DIRECTORY.iterdir())
