"""Checks a review's verdict by playing moves. `tools.study.losses` uses it too."""

from spiralshell.study.verdicts import Verdict
from tests.study.sentences import takes, wins
from tests.study.test_explanations import mistake_claims


def check_verdict(verdict: Verdict) -> None:
    before, played, better = verdict.before, verdict.played, verdict.better
    assert better in set(before.legal_moves) - {played}
    sentence, instead = verdict.explain(), before.play(better)
    line = [before.rules.read_move(move) for move in verdict.outcome["line"]]
    chances = round(100 * verdict.best["chance"]), round(100 * (1 - verdict.outcome["chance"]))
    pattern = mistake_claims(better, line, chances).verify(sentence, before, played)
    if pattern == "It lets _ win!" and verdict.grade == "giveaway":
        assert not any(wins(instead, reply) for reply in instead.legal_moves)
    if pattern.endswith(("can be taken.", "make a mill.")):
        assert sentence.values["reply"] not in map(str, takes(instead)), "the better move allows it"
    if verdict.grade == "giveaway":
        assert "computer" not in pattern
