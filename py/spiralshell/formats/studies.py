"""A study as a `.pgn` text: one record a chapter, with the tags that lichess gives them."""

from collections.abc import Iterable
from typing import NamedTuple

from spiralshell.formats.limits import MAX_CHAPTERS, MAX_NAME_LENGTH, TOO_MANY_CHAPTERS
from spiralshell.formats.records import Record, RecordError, read_gradually, write_record
from spiralshell.formats.records.escaping import escape_tag

STUDY_NAME, CHAPTER_NAME = "StudyName", "ChapterName"


class Study(NamedTuple):
    title: str
    chapters: tuple[Record, ...]


def write_study(study: Study) -> str:
    return join_chapters(study.title, map(write_record, study.chapters))


def join_chapters(title: str, records: Iterable[str]) -> str:
    """Even an untitled study has its tag, which is what tells it from a file of games."""
    return "\n".join(f'[{STUDY_NAME} "{escape_tag(title)}"]\n{record}' for record in records)


def read_study(text: str) -> Study:
    """Raises RecordError."""
    return study_of(item for item in read_gradually(text) if isinstance(item, Record))


def study_of(records: Iterable[Record]) -> Study:
    """Raises RecordError."""
    title, chapters = "", list[Record]()
    for record in records:
        if len(chapters) == MAX_CHAPTERS:
            raise RecordError(TOO_MANY_CHAPTERS, limit=MAX_CHAPTERS)
        title = title or record.tag(STUDY_NAME)[:MAX_NAME_LENGTH]
        tags = {name: value for name, value in record.tags.items() if name != STUDY_NAME}
        chapters.append(Record(record.root, tags, record.result))
    return Study(title, tuple(chapters))
