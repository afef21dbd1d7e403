"""Finds rules from a question in the player's own words."""

import math
import re
from collections.abc import Callable

from spiralshell.formats.names import name_key
from spiralshell.phrases import Phrase
from spiralshell.study.knowledge import knowledge_of
from spiralshell.study.rulebook import Section, rulebook_for

LONGEST_QUERY = 200
_MOST_FOUND = 4
_WHOLE_HEADING = 1.3  # for a rule whose every heading word was typed
_NEAR_ENOUGH = 0.45  # of the best score

# A translator gives the words of their own language, however many.
_IGNORED = Phrase(
    "a an the i me my you your we our he she his her they their it its this that is are am be do "
    "does did can could may might allowed allow ok what how if of to in on at for with and or "
    "there s not no happens get got has piece pieces pawn counter one"
)
_SYNONYMS = Phrase(
    "take took capture eat ate kill remove steal hit, taken eaten, jump hop leap fly, "
    "win won victory, lose lost loser, start begin first, corner bend angle, "
    "move slide go walk, draw tie stalemate, must compulsory forced obliged mandatory need have, "
    "stuck blocked trapped cannot cant t, again twice repeat redo remake reuse, three 3, two 2, "
    "twelve 12, nine 9, place put, wall hedge, skip pass miss, home house snail"
)
_ENDING = re.compile(r"(?<=...)(ing|ally|al|ent|ed|er|ez|ee|e)$")
_STEM = 6


def find_rules(variant: str, query: str, tr: Callable[[Phrase], str] = str) -> list[Section]:
    """The best first. A word counts for more when it is rare, and when it is in a heading."""
    ignored = set(_words(tr(_IGNORED)))
    groups = ([*map(_stem, _words(group))] for group in tr(_SYNONYMS).split(","))
    meanings = {stem: group[0] for group in groups for stem in group}

    def terms(text: str) -> list[str]:
        stems = (_stem(word) for word in _words(text) if word not in ignored)
        return [meanings.get(stem, stem) for stem in stems]

    sections, module = rulebook_for(variant).sections, knowledge_of(variant, "rulebook")
    keywords: dict[str, Phrase] = getattr(module, "KEYWORDS", {})
    weights = []
    for section in sections:
        heading = f"{tr(section.title)} {tr(keywords[section.id]) if keywords else ''}"
        weights.append(dict.fromkeys(terms(tr(section.text)), 1) | dict.fromkeys(terms(heading), 3))
    known = {term for each in weights for term in each}
    scores = [0.0] * len(sections)
    asked = dict.fromkeys(terms(query[:LONGEST_QUERY]))
    for term in asked:
        # An unknown word may be half typed, or end in a slip.
        alike = {term} & known or {each for each in known if each.startswith(term[:4])}
        found = [max((each.get(word, 0) for word in alike), default=0) for each in weights]
        rarity = math.log(1 + len(sections) / max(1, sum(found) / 3))
        scores = [score + weight * rarity for score, weight in zip(scores, found, strict=True)]
    for index, section in enumerate(sections):
        if asked.keys() >= set(terms(tr(section.title))):
            scores[index] *= _WHOLE_HEADING
    ranked = sorted(zip(scores, sections, strict=True), key=lambda pair: -pair[0])[:_MOST_FOUND]
    return [section for score, section in ranked if score > _NEAR_ENOUGH * ranked[0][0]]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", name_key(text))


def _stem(word: str) -> str:
    """Rough, but the same for the rules and for the question. A child drops double letters."""
    word = re.sub(r"([a-z])\1", r"\1", word)
    return _ENDING.sub("", re.sub(r"(?<=...)[sx]$", "", word))[:_STEM]
