"""Retsami's lessons. The learner plays White."""

from spiralshell.phrases import Phrase
from spiralshell.study.exercise import Exercise, Step
from spiralshell.study.goals import Defend, Force, Furthest, Reach, Take, With

ENTRIES = ("4", "1", "2", "3", "5", "6", "7", "8")

THE_WAY = Exercise(
    "the-way",
    "retsami",
    Phrase("Along the Way"),
    Phrase("Be the first to reach Home."),
    (
        Step(
            "2,4,6,8/1,3,5,7 w",
            Phrase("Tap the glowing piece. Then tap the star."),
            Reach("12"),
            ("8-12",),
            Phrase("Well done! A piece goes forward, a little or a lot."),
            highlights=("8", "12"),
        ),
        Step(
            "10,15,30,47/23,41,64,70 w",
            Phrase("A piece never jumps. Move the glowing one as far as it can go."),
            With("10", Furthest("14")),
            ("10-14",),
            Phrase("Yes! It stops just behind the other piece."),
            highlights=("10",),
        ),
        Step(
            "12,30,47,79/9,23,41,62 w",
            Phrase("Home is in the middle. Move the glowing piece to the star!"),
            Reach("81"),
            ("79-81",),
            Phrase("You win! One piece at Home is enough."),
            highlights=("79", "81"),
        ),
    ),
)

CORNERS = Exercise(
    "corners",
    "retsami",
    Phrase("One corner at a time"),
    Phrase("How far can a piece go?"),
    (
        Step(
            "2,4,8,14/3,5,7,54 w",
            Phrase("You may go round one corner. Move the glowing piece to the star."),
            Reach("20"),
            ("14-20",),
            Phrase("Round the corner!"),
            reply="54-55",
            highlights=("14", "20"),
        ),
        Step(
            None,
            Phrase("One corner, never two. Move the glowing piece as far as it can go."),
            With("20", Furthest("32")),
            ("20-32",),
            Phrase("Yes! It must stop on the second corner."),
            reply="55-56",
            highlights=("20",),
        ),
        Step(
            None,
            Phrase("The corner that you start on does not count. Run to the star!"),
            Reach("45"),
            ("32-45",),
            Phrase("Two whole sides! But look behind you before you stop."),
            highlights=("32", "45"),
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
            "4,6,12,20/23,36,43,64 w",
            Phrase("Two pieces glow. Move yours onto the red one to take it."),
            With("20", Take()),
            ("20x23",),
            Phrase("Taken! The red piece leaves the board."),
            highlights=("20", "23"),
        ),
        Step(
            "4,5,6,14/1,3,23,53 w",
            Phrase("You take in a straight line, even through walls. Take with the glowing piece."),
            Take(),
            ("14x53",),
            Phrase("What a short cut! It works when no piece is in between."),
            highlights=("14",),
        ),
        Step(
            "1,2,5,7/3,4,6,17 w",
            Phrase("Red ran to the far corner. Take it with the glowing piece, on the diagonal!"),
            With("1", Take()),
            ("1x17",),
            Phrase("Remember this trap. Red can play it on you too!"),
            highlights=("1",),
        ),
        Step(
            "4,5,6,44/1,2,18,69 w",
            Phrase("Two red pieces glow. You may only take the one that is ahead of yours."),
            Take(),
            ("44x69",),
            Phrase("Yes! Ahead means further along the Way."),
            highlights=("18", "69"),
        ),
    ),
)

COMING_BACK = Exercise(
    "coming-back",
    "retsami",
    Phrase("Coming back"),
    Phrase("A taken piece is never lost."),
    (
        Step(
            "20,27,35/12,23,41,62 w",
            Phrase("Red took one of your pieces. Tap any star to bring it back."),
            Reach(*ENTRIES),
            tuple(f"@{square}" for square in ENTRIES),
            Phrase("It is back! That counts as your move."),
            highlights=ENTRIES,
        ),
        Step(
            "55,56,57/14,18,22,47 w",
            Phrase("Bring your piece back on the star, to aim at the glowing one."),
            Reach("6"),
            ("@6",),
            Phrase("Good aim! It is straight up from there."),
            reply="14-15",
            highlights=("6", "47"),
        ),
        Step(
            None,
            Phrase("Red did not notice. Take the glowing piece!"),
            Take(),
            ("6x47",),
            Phrase("Back in the race, in a single move!"),
            highlights=("47",),
        ),
    ),
)

STAYING_SAFE = Exercise(
    "staying-safe",
    "retsami",
    Phrase("Look behind you"),
    Phrase("Danger always comes from behind."),
    (
        Step(
            "3,8,35,40/16,20,24,27 w",
            Phrase("The glowing red piece aims at yours. Move yours somewhere safe."),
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
            Phrase("Yes! A red piece was aiming along the diagonal."),
        ),
        Step(
            "9,11,43,46/22,30,32,37 w",
            Phrase("Only one move keeps all your pieces safe. Find it."),
            Defend(every_piece=True),
            ("46-51",),
            Phrase("Safe! Always check the row, the column and the diagonals."),
        ),
    ),
)

GUARDS = Exercise(
    "guards",
    "retsami",
    Phrase("Guards"),
    Phrase("Take a guarded piece, and you get taken too."),
    (
        Step(
            "12,15,29,38/23,39,41,47 w",
            Phrase("Take one of the glowing pieces, without being taken back."),
            Force(1, pieces=1),
            ("38x39",),
            Phrase("Right! That one had no guard behind it."),
            highlights=("39", "41"),
        ),
        Step(
            "9,15,28,36/19,23,42,45 w",
            Phrase("Which red piece has no guard? Take it."),
            Force(1, pieces=1),
            ("36x42",),
            Phrase("Yes! The leader was tempting, but it had a guard."),
        ),
    ),
)

FORK = Exercise(
    "fork",
    "retsami",
    Phrase("Two targets at once"),
    Phrase("Aim at two pieces. Only one can run."),
    (
        Step(
            "17,30,33,37/40,44,58,69 w",
            Phrase("Move one piece so that it aims at both glowing pieces."),
            Force(2, pieces=1),
            ("37-39",),
            Phrase("Well spotted! Red cannot save both."),
            reply="69-71",
            highlights=("40", "69"),
        ),
        Step(
            None,
            Phrase("One ran away. Take the other!"),
            Force(1, pieces=1),
            ("39x40",),
            Phrase("Two targets, one piece taken!"),
        ),
    ),
)

LAST_CHANCE = Exercise(
    "stop-the-leader",
    "retsami",
    Phrase("Stop the leader"),
    Phrase("One move from Home? Take it now!"),
    (
        Step(
            "16,20,28,62/10,15,33,79 w",
            Phrase("The glowing piece is one move from Home. Stop it!"),
            Defend(every_piece=False),
            ("28x79",),
            Phrase("Saved! Now you are the one near Home."),
            highlights=("79",),
        ),
        Step(
            "16,40,50,71/11,24,53,80 w",
            Phrase("You can take two pieces. Which one saves the game?"),
            Defend(every_piece=False),
            ("71x80",),
            Phrase("Yes! Always keep a piece aiming at the last two squares."),
        ),
    ),
)

FINAL_DASH = Exercise(
    "final-dash",
    "retsami",
    Phrase("The final dash"),
    Phrase("Get Home without being stopped."),
    (
        Step(
            "31,51,63,77/27,28,39,47 w",
            Phrase("Red aims at one of the two stars. Go to the other."),
            Force(2),
            ("77-80",),
            Phrase("Safe! Nothing can stop you now."),
            highlights=("79", "80"),
        ),
        Step(
            "25,36,72,75/31,45,52,56 w",
            Phrase("Both glowing pieces aim at the star. One is your guard. Go there!"),
            Force(3),
            ("75-79",),
            Phrase("Brave! Red has to take you."),
            reply="31x79",
            highlights=("25", "31", "79"),
        ),
        Step(
            None,
            Phrase("Your guard is glowing. Take back!"),
            Force(2),
            ("25x79",),
            Phrase("No red piece can reach it now."),
            reply="56x72",
            highlights=("25",),
        ),
        Step(
            None,
            Phrase("Now win the game!"),
            Force(1),
            ("79-81",),
            Phrase("You win! Count the guards before you dash."),
        ),
    ),
)

BASICS = (THE_WAY, CORNERS, TAKING, COMING_BACK)
TACTICS = (STAYING_SAFE, GUARDS, FORK, LAST_CHANCE, FINAL_DASH)

# By lesson: a position, its arrows and what glows.
PICTURES = {
    "the-way": ("3/- w", "3-5", "5"),
    "corners": ("7/- w", "7-11", ""),
    "taking": ("6/60 w", "6x60", ""),
    "coming-back": ("2/- w", "", "1 3"),
    "staying-safe": ("41/39 r", "39x41", ""),
    "guards": ("6,60/58 r", "58x60", "6"),
    "fork": ("39/41,75 w", "39x41 39x75", ""),
    "stop-the-leader": ("53/79 w", "53x79", "81"),
    "final-dash": ("79/- w", "79-81", ""),
}
