"""Keeps the translations in step with the source.

`python -m tools.catalogue` updates every `.po` file; `python -m tools.catalogue de` starts one.
"""

import ast
import sys
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, mofile, pofile

from spiralshell.language import SOURCE_LANGUAGE
from tools.build import PACKAGE

FOLDER = PACKAGE / "language"
# The calls that mark text for translation, and which of their arguments hold it.
_MARKERS = {"tr": slice(1), "trn": slice(2), "Phrase": slice(1), "Reason": slice(1, 2)}


def source_messages() -> Catalog:
    """Every English string in the package."""
    template = Catalog(project="spiralshell")
    for path in sorted(PACKAGE.rglob("*.py")):
        for texts in _marked_strings(path):
            message = texts if len(texts) > 1 else texts[0]
            template.add(message, locations=[(path.relative_to(PACKAGE).as_posix(), 0)])
    return template


def _marked_strings(path: Path) -> Iterator[tuple[str, ...]]:
    nodes = ast.walk(ast.parse(path.read_bytes()))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        arguments = call.args[_MARKERS.get(getattr(call.func, "id", ""), slice(0))]
        if texts := tuple(str(text.value) for text in arguments if isinstance(text, ast.Constant)):
            yield texts


def translations() -> dict[str, Catalog]:
    return {
        path.stem: pofile.read_po(BytesIO(path.read_bytes()), abort_invalid=True)
        for path in sorted(FOLDER.glob("*.po"))
    }


def compiled_catalogues() -> dict[str, bytes]:
    compiled = {}
    for code, catalogue in translations().items():
        output = BytesIO()
        mofile.write_mo(output, catalogue)
        compiled[code] = output.getvalue()
    return compiled


def language_names() -> dict[str, str]:
    """Each language's name for itself."""
    codes = [SOURCE_LANGUAGE, *(path.stem for path in sorted(FOLDER.glob("*.po")))]
    return {code: str(Locale.parse(code).display_name).capitalize() for code in codes}


def write(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as output:
        pofile.write_po(output, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def as_tuple(texts: str | Sequence[str]) -> tuple[str, ...]:
    """A message's one form, or its plural forms."""
    return (texts,) if isinstance(texts, str) else tuple(texts)


def main(new_codes: list[str]) -> None:
    template = source_messages()
    fresh = {code: Catalog(code, project="spiralshell", fuzzy=False) for code in new_codes}
    for code, catalogue in {**fresh, **translations()}.items():
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(catalogue, FOLDER / f"{code}.po")
        missing = sum(not all(as_tuple(each.string or "")) for each in catalogue if each.id)
        print(f"{code}: {missing} of {len(catalogue)} messages are not translated")


if __name__ == "__main__":
    main(sys.argv[1:])
