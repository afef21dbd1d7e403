"""Model-written questions, as a child or a parent would type them."""

import pytest

from spiralshell import language
from spiralshell.study.knowledge import knowledge_of
from spiralshell.study.rule_search import find_rules
from spiralshell.study.rulebook import rulebook_for
from tools.catalogue import compiled_catalogues

# Each line: the rules that answer it, of which one must come first; then the questions.
QUESTIONS = {
    ("retsami", "en"): """
        backwards: can i go back; move backwards?
        jump in-between: can you hop over a piece; can I overtake
        take: can i eat diagonally; how do you capture
        walls: capture through the hedge
        only-ahead: can I eat someone behind me; take backwards
        one-corner: how many corners can i go round; 2 corners
        re-enter: my piece got eaten; how do I bring a piece back
        must-take: am I forced to capture
        who-starts: who goes first
        goal: how do you win
        pass: can I pass
        reaching-home: do I need an exact number to get home
    """,
    ("retsami", "fr"): """
        backwards: est-ce qu'on a le droit de reculer; revenir en arriere
        jump in-between: on peut sauter par dessus un pion ?; doubler un pion
        take: manger en diagonale; comment on mange
        walls: manger a travers la haie; TRAVERSER LES MURS
        only-ahead: manger un pion derriere; prendre en arrière
        one-corner: combien de virages; passer 2 coins
        re-enter: mon pion est mangé il devient quoi; remettre un pion
        must-take: je suis obligé de manger; oblige de prendre
        who-starts: qui joue en premier; qui comence
        goal: comment on gagne; but du jeu
        agreed-draw repetition: egalite
        pass: passer son tour
    """,
    ("mill", "en"): """
        same-mill spent: can i open and close my mill; same mill twice
        shield: take a piece from a mill
        all-in-mills: all his pieces are in mills
        last-three: can i fly with 3 pieces
        removing: double mill; 2 mills at once
        blocked: i'm stuck; I can't move
        not-mills: does a diagonal count as a mill
        padlock: what is the lock
        draws: is it a tie
        place: how many pieces
    """,
    ("mill", "fr"): """
        same-mill spent: ouvrir et refermer un moulin; refaire le meme moulin; moulin deja utilise
        shield: manger un pion dans un moulin
        all-in-mills: tous ses pions sont dans des moulins
        last-three: il me reste 3 pions je peux sauter; voler
        removing: double moulin; 2 moulins en meme temps
        blocked: je suis bloquee; je peux plus bouger
        not-mills: un moulin en diagonale ça compte; moulin dans un angle
        padlock: c koi le cadena
        draws: match nul
        must-remove: on est obligé de prendre ?
        who-starts: qui commence
    """,
}


@pytest.fixture
def speaking():
    yield lambda code: language.use(code, compiled_catalogues().get(code))
    language.use(language.SOURCE_LANGUAGE)


def found(game, query):
    return [section.id for section in find_rules(game, query, language.tr)]


@pytest.mark.parametrize(("game", "code"), QUESTIONS)
def test_the_first_rule_found_answers_the_question(game, code, speaking):
    speaking(code)
    lines = [line.split(":") for line in QUESTIONS[game, code].strip().splitlines()]
    missed = {
        query: found(game, query)
        for wanted, queries in lines
        for query in queries.split(";")
        if not {*found(game, query)[:1]} & {*wanted.split()}
    }
    assert missed == {}


@pytest.mark.parametrize(("game", "code"), QUESTIONS)
def test_every_rule_is_found_by_its_heading(game, code, speaking):
    speaking(code)
    sections = rulebook_for(game).sections
    assert knowledge_of(game, "rulebook").KEYWORDS.keys() == {each.id for each in sections}
    assert [s.id for s in sections if s.id not in found(game, language.tr(s.title))] == []


@pytest.mark.parametrize(
    "query", ["", " ?! ", "can I", "zzzz", "(((*", "\ud800", "é" * 100_000], ids=range(7)
)
def test_words_that_say_nothing_find_nothing(query):
    assert found("mill", query) == []
