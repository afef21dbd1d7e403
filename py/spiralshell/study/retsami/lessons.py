"""Retsami's lessons. The learner plays White."""

from spiralshell.phrases import Phrase
from spiralshell.study.exercise import Exercise, Step
from spiralshell.study.goals import Defend, Force, Reach, Take, Threaten

START = "2,4,6,8/1,3,5,7 w"

THE_WAY = Exercise(
    "the-way",
    "retsami",
    Phrase("Along the Way"),
    Phrase("Move forward, and be the first to reach Home."),
    (
        Step(
            START,
            Phrase("You are White. Tap your piece on 8, then tap square 12."),
            Reach("12"),
            ("8-12",),
            Phrase("Well done! A piece goes forward along the Way, by one square or by many."),
            reply="7-9",
            highlights=("8", "12"),
        ),
        Step(
            None,
            Phrase("A piece never jumps. Move the one on 6 as far forward as it can go."),
            Reach("8"),
            ("6-8",),
            Phrase("Yes. The red piece on 9 is in the way, so yours stops just behind it."),
            highlights=("6",),
        ),
        Step(
            "12,30,47,79/9,22,41,62 w",
            Phrase("The Way winds inwards to Home, at the centre. Take your leader there."),
            Reach("81"),
            ("79-81",),
            Phrase("You win! One piece at Home is enough."),
            highlights=("81",),
        ),
    ),
)

CORNERS = Exercise(
    "corners",
    "retsami",
    Phrase("One corner at a time"),
    Phrase("How far a piece can go in one move."),
    (
        Step(
            START,
            Phrase("A move may go round one corner, but not two. Send 8 as far as it can go."),
            Reach("17"),
            ("8-17",),
            Phrase("It went round the corner on 9, and stopped on the next one."),
            reply="7-8",
            highlights=("9",),
        ),
        Step(
            None,
            Phrase("Starting on a corner is not going round it. Go as far as you can again."),
            Reach("32"),
            ("17-32",),
            Phrase("Two whole sides in one move: corners are good places to start from."),
            highlights=("17",),
        ),
        Step(
            "12,30,47,75/10,23,41,62 w",
            Phrase("Near the centre the sides are short. How far can your piece on 75 go?"),
            Reach("79"),
            ("75-79",),
            Phrase("Right. Home can only be reached from 79 or 80."),
            reply="62-65",
            highlights=("75",),
        ),
        Step(
            None, Phrase("Now go round the last corner."), Reach("81"), ("79-81",), Phrase("Home!")
        ),
    ),
)

TAKING = Exercise(
    "taking",
    "retsami",
    Phrase("Taking"),
    Phrase("Send back a piece that is ahead of yours."),
    (
        Step(
            "4,5,6,20/1,2,3,23 w",
            Phrase("The red piece on 23 is ahead of yours on 20. Land on it to take it."),
            Take(),
            ("20x23",),
            Phrase("Taken! It leaves the board and must start again."),
            highlights=("20", "23"),
        ),
        Step(
            "4,5,6,14/1,2,3,53 w",
            Phrase("Walls do not stop a take. Look along the row from 14."),
            Take(),
            ("14x53",),
            Phrase("A take is also a short cut: your piece went from 14 to 53."),
            highlights=("14",),
        ),
        Step(
            "4,5,6,9/1,2,3,69 w",
            Phrase("Columns and diagonals work too. Find the take."),
            Take(),
            ("9x69",),
            Phrase("Right across the board, and over the empty Home."),
        ),
        Step(
            "4,5,6,44/1,2,15,69 w",
            Phrase("Two red pieces are in line with 44. You may only take the one that is ahead."),
            Take(),
            ("44x69",),
            Phrase("Yes: 69 is further along than 44, and 15 is not."),
            highlights=("15", "69"),
        ),
    ),
)

COMING_BACK = Exercise(
    "coming-back",
    "retsami",
    Phrase("Coming back"),
    Phrase("A taken piece returns, and can strike from the first row."),
    (
        Step(
            "20,27,35/1,2,3,12 w",
            Phrase("One of your pieces was taken. Tap a free square from 1 to 8 to bring it back."),
            Reach("4", "5", "6", "7", "8"),
            ("@8", "@4", "@5", "@6", "@7"),
            Phrase("It is back. That used up your turn."),
            highlights=("4", "5", "6", "7", "8"),
        ),
        Step(
            "55,56,57/1,2,3,47 w",
            Phrase("Everyone is ahead of a piece that comes back. Bring yours in to aim at 47."),
            Threaten(),
            ("@6",),
            Phrase("Straight up the column: Red must watch out."),
            reply="3-4",
            highlights=("47",),
        ),
        Step(
            None,
            Phrase("Red did not notice. Strike!"),
            Take(),
            ("6x47",),
            Phrase("From the first row to 47 in one move. Being taken is not the end."),
        ),
    ),
)

STAYING_SAFE = Exercise(
    "staying-safe",
    "retsami",
    Phrase("Look behind you"),
    Phrase("Danger comes from the pieces that you have left behind."),
    (
        Step(
            "3,8,35,40/16,20,24,27 w",
            Phrase("The red piece on 24 is aiming at your leader. Move it to a safe square."),
            Defend(every_piece=True),
            ("40-41", "40-42", "40-43"),
            Phrase("No red piece can take it there."),
            highlights=("24", "40"),
        ),
        Step(
            "22,40,45,47/2,7,13,36 w",
            Phrase("Which of your pieces is in danger? Save it."),
            Defend(every_piece=True),
            ("47-49", "47-50"),
            Phrase("Yes, 13 was aiming at it along a diagonal."),
        ),
        Step(
            "9,11,43,46/22,30,32,37 w",
            Phrase("This time only one move leaves nothing to take."),
            Defend(every_piece=True),
            ("46-51",),
            Phrase("Before you stop anywhere, check its row, its column and its diagonals."),
        ),
    ),
)

GUARDS = Exercise(
    "guards",
    "retsami",
    Phrase("Guards"),
    Phrase("A piece is guarded when whoever takes it can be taken back."),
    (
        Step(
            "12,15,29,38/23,39,41,47 w",
            Phrase("You can take 39 or 41. Choose the take that Red cannot answer."),
            Force(1, pieces=1),
            ("38x39",),
            Phrase("Right: 41 was guarded by 39, but nothing guarded 39."),
            highlights=("39", "41"),
        ),
        Step(
            "9,15,28,36/19,23,42,45 w",
            Phrase("Again there are two takes. Which piece has no guard?"),
            Force(1, pieces=1),
            ("36x42",),
            Phrase("Yes. The leader on 45 was tempting, but 19 guarded it."),
        ),
    ),
)

FORK = Exercise(
    "fork",
    "retsami",
    Phrase("Two targets at once"),
    Phrase("Attack two pieces: only one can run."),
    (
        Step(
            "17,30,33,37/40,44,58,69 w",
            Phrase("Find the square from which one piece attacks both 40 and 69."),
            Force(2, pieces=1),
            ("37-39",),
            Phrase("That is a fork. Red cannot save everything."),
            reply="69-71",
            highlights=("40", "69"),
        ),
        Step(
            None,
            Phrase("The leader ran. Take the other one."),
            Force(1, pieces=1),
            ("39x40",),
            Phrase("One move, two threats, one piece won."),
        ),
    ),
)

LAST_CHANCE = Exercise(
    "stop-the-leader",
    "retsami",
    Phrase("Stop the leader"),
    Phrase("A piece on 79 or 80 must be taken at once."),
    (
        Step(
            "16,20,28,62/10,15,33,79 w",
            Phrase("Red is one move from Home. Stop them!"),
            Defend(every_piece=False),
            ("28x79",),
            Phrase("Saved, and now it is your piece that stands next to Home."),
            highlights=("79",),
        ),
        Step(
            "16,40,50,71/11,24,53,80 w",
            Phrase("You have two takes. Only one of them saves the game."),
            Defend(every_piece=False),
            ("71x80",),
            Phrase("Keep a piece in line with 79 and 80, and no leader walks in for free."),
        ),
    ),
)

FINAL_DASH = Exercise(
    "final-dash",
    "retsami",
    Phrase("The final dash"),
    Phrase("Get through the last two squares alive."),
    (
        Step(
            "31,51,63,77/27,28,39,47 w",
            Phrase("You can stop on 79 or on 80. Red only watches one of them."),
            Force(2),
            ("77-80",),
            Phrase("Red cannot take on 80, so Home is yours next move."),
            highlights=("79", "80"),
        ),
        Step(
            "25,36,72,75/31,45,52,56 w",
            Phrase("Red watches 79 from 31, but so do you from 25. Win in three moves."),
            Force(3),
            ("75-79",),
            Phrase("Brave! Red has to take."),
            reply="31x79",
            highlights=("25", "31"),
        ),
        Step(
            None,
            Phrase("Now your guard steps in."),
            Force(2),
            ("25x79",),
            Phrase("Red has nothing left in line with 79."),
            reply="56x72",
        ),
        Step(
            None,
            Phrase("Now win the game."),
            Force(1),
            ("79-81",),
            Phrase("Count the guards before the dash: whoever takes last wins."),
        ),
    ),
)

LESSONS = (
    THE_WAY,
    CORNERS,
    TAKING,
    COMING_BACK,
    STAYING_SAFE,
    GUARDS,
    FORK,
    LAST_CHANCE,
    FINAL_DASH,
)
