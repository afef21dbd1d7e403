"""A study as a file and in a link, and results on their way back."""

import zlib
from base64 import b32encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spiralshell import Game, SpiralShellError
from spiralshell.formats.compression import compress, decompress
from spiralshell.formats.limits import MAX_CHAPTERS, MAX_UNPACKED_BYTES
from spiralshell.formats.messages import find_link
from spiralshell.formats.records import Record
from spiralshell.formats.results import Results, read_results, write_results
from spiralshell.formats.studies import Study, read_study, write_study
from spiralshell.web.seams.routes import Page, Route, read_route, write_route
from tests.formats.test_record_writing import outline, texts
from tests.playouts import games


def annotated(game, comment):
    record = Record.of(game, {"ChapterName": comment})
    for node in record.root.main_line()[:-1:7]:
        node.add(node.game.legal_moves[-1]).comment = f"{comment} [%csl Ga0]".strip()
    return record


def refusal(read, text):
    with pytest.raises(SpiralShellError) as raised:
        read(text)
    return raised.value.code


@settings(max_examples=15)
@given(st.lists(st.builds(annotated, games, texts), min_size=1, max_size=3))
def test_a_link_carries_every_chapter_whole_even_through_mail(chapters):
    code = compress(write_study(Study("Les « moulins » <b>", tuple(chapters))))
    address = "https://example.org/" + write_route(Route(Page.STUDY, data=code))
    mail = "\n".join(f"> {address[i : i + 70].lower()}" for i in range(0, len(address), 70))
    study = read_study(decompress(read_route(find_link(f"Look:\n{mail}\nBye")).data))
    assert study.title == "Les « moulins » <b>"
    assert [*map(outline, study.chapters)] == [*map(outline, chapters)]


def test_a_changed_or_cut_link_is_refused():
    code = compress(write_study(Study("", (Record.of(Game("mill").play("a0")),))))
    changed = [code[:i] + "AB"[code[i] == "A"] + code[i + 1 :] for i in range(4, len(code) - 9)]
    cut = [code[:i] for i in range(len(code) - 1)]
    assert {refusal(decompress, each) for each in (*changed, *cut, "é", "1")} == {"link-damaged"}
    address = write_route(Route(Page.STUDY, data=code))
    assert read_route(address[:-20]).problem.code == "link-cut-short"


def test_what_unpacks_past_the_limit_is_neither_written_nor_read():
    most = "a" * MAX_UNPACKED_BYTES
    assert decompress(compress(most)) == most and compress(most + "a") == ""
    assert refusal(decompress, b32encode(zlib.compress(bytes(10**7))).decode()) == "link-too-large"


def test_a_study_has_a_limit_of_chapters():
    chapter = '[Game "mill"]\n\n1. a0 *\n\n'
    assert len(read_study(chapter * MAX_CHAPTERS).chapters) == MAX_CHAPTERS
    assert refusal(read_study, chapter * (MAX_CHAPTERS + 1)) == "too-many-chapters"


def test_results_come_back_as_they_were_sent():
    results = Results("0123456789", "k3x9a1b2", "3210", "Zoé & <i>Jo</i>", "CM1 : moulins")
    assert read_results(write_results(results)) == results
    assert refusal(read_results, write_results(results._replace(marks="39"))) == "link-damaged"
