import os
import pty
import subprocess
import sys

import pytest
from click.testing import CliRunner

from app.cli import golf
from app.core.engine.round import tee
from scripts.local_server import GOLF
from tests.support.lines import CODE, START


def board(position):
    talon, *columns = (" ".join(map(str, cards)) for cards in (position.stock, *position.columns))
    return "\n".join([f"Talon: {talon}", f"Foundations: {position.top}", *columns]) + "\n"


BOARD = board(START)
TWO = BOARD + "\n" + board(tee(CODE, 2))


def solve(*arguments, text=None):
    return CliRunner().invoke(golf, ["solve", *arguments], input=text)


def test_it_prints_a_score_and_a_line_for_each_deal_of_each_file(tmp_path):
    (tmp_path / "two").write_text(TWO)
    result = solve(str(tmp_path / "two"), "-", text=BOARD)
    lines = [line.split() for line in result.stdout.splitlines()]
    assert [score for score, _ in lines] == ["2", "-4", "2"]
    assert START.after(lines[0][1]).score == 2
    assert result.stderr == ""


def test_the_rules_can_be_chosen():
    assert int(solve("--rules", "WRAP", text=BOARD).stdout.split()[0]) < 2


@pytest.mark.parametrize(
    "untidy",
    [
        TWO.replace("\n", "\r\n"),
        "\ufeff" + TWO.replace("\n\n", "\n\ufeff"),
        TWO.lower(),
        TWO.replace("TD", "10D").replace("TS", "10s"),
        TWO.replace(" ", " \t\u00a0").replace(":", " :"),
        TWO.replace("\n", "\n\n  \n"),
        TWO.replace("\n\n", "\n").rstrip(),
        TWO.encode("utf-16"),
        ("\ufeff" + TWO).encode("utf-16-be"),
    ],
)
def test_untidy_text_reads_the_same(untidy):
    assert solve(text=untidy).stdout == solve(text=TWO).stdout != ""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BOARD.replace("QD", "QX"), "line 5: 'QX' is not a card"),
        (BOARD.replace("QD", "9D"), "line 5: 9D is repeated (first on line 3); missing: QD"),
        (BOARD.replace(" QD", ""), "line 5: 4 cards where there should be 5; missing: QD"),
        (BOARD.replace(" JC", ""), "line 1: 15 cards where there should be 16; missing: JC"),
        (BOARD.replace("Foundations: JS\n", ""), "line 1: this deal has no 'Foundations:' line"),
        (BOARD.rsplit("\n", 2)[0], "line 8: this deal has 6 columns, not 7"),
        (BOARD + "\n" + BOARD.replace("Talon", "Stock"), "line 11: expected 'Talon:'"),
        (b"\x00\xff\xfe", "line 1:"),
        ("\n", "holds no deals"),
        pytest.param("AC " * 400, "line 1: longer than the limit of 1,000", id="long line"),
        pytest.param("AC\n" * 99 + "?", "line 2: AC is repeated", id="endless board"),
    ],
)
def test_a_mistake_names_its_line_and_nothing_is_printed(text, message):
    result = solve(text=text)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    run = subprocess.run(
        [*GOLF, "solve"], input=TWO.encode(), stdout=subprocess.PIPE, stderr=terminal
    )
    assert b"2/2" in os.read(screen, 4096)
    assert len(run.stdout.splitlines()) == 2


def test_endless_input_is_refused():
    assert "larger than the limit of 10 MB" in solve("/dev/zero").stderr


def test_it_does_not_load_the_site():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", *GOLF, "solve"],
        input=BOARD,
        capture_output=True,
        text=True,
        check=True,
    )
    loaded = {line.split()[-1] for line in run.stderr.splitlines()}
    assert "gmpy2" in loaded
    assert not loaded & {"flask", "sqlalchemy", "gevent"}


MID_HOLE = "Talon: 6H\nFoundations: 5S 2H\n:\n: 2D KD 3H AH AC\n: 9H\n:\n:\n: 3S\n:\n"


def test_both_commands_read_a_position_in_mid_hole():
    assert solve(text=MID_HOLE).stdout in ("6 2d\n", "6 6d\n")
    over = MID_HOLE.replace("6H", "").replace("2H", "QH")
    advice = CliRunner().invoke(golf, ["advise"], input=MID_HOLE + over).stdout
    assert advice == "2=0.00 6=0.00 d=1.00\n\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MID_HOLE.replace("5S 2H", ""), "line 2: there is no top card"),
        (MID_HOLE.replace("AC", "AC 4C"), "line 4: 6 cards where there can be 5 at most"),
        (MID_HOLE.replace("9H", "6H"), "line 5: 6H is repeated"),
        (MID_HOLE.replace(": 9H", "9H"), "start each column with a colon"),
    ],
)
def test_a_mistake_in_mid_hole_names_its_line(text, message):
    assert message in solve(text=text).stderr
