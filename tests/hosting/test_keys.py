"""The secret key lasts as long as the games do."""

import shutil

import pytest

from app.config import SetupError
from tests.support.player import Player

KEY, OTHER_KEY = "k" * 32, "o" * 32


def keys(app):
    return [app.config["SECRET_KEY"], *app.config["SECRET_KEY_FALLBACKS"]]


@pytest.mark.parametrize(
    "database", [pytest.param("postgres", marks=pytest.mark.postgres)], indirect=True
)
def test_a_host_that_discards_its_disk_loses_no_player(player, make_app, data_dir):
    player.play_holes(holes=1)
    shutil.rmtree(data_dir, ignore_errors=True)
    assert player.twin(make_app()).open("/").stat("hole") == 2


def test_the_folders_keys_are_taken_over_and_can_then_be_retired(make_app, data_dir, run):
    data_dir.mkdir()
    (data_dir / "secret_key").write_text(f"{KEY}\n{OTHER_KEY}\n")
    assert keys(make_app()) == keys(make_app()) == [KEY, OTHER_KEY]
    assert not (data_dir / "secret_key").exists()
    assert "leaving 1 key" in run("retire-key").stdout
    assert "no old key" in run("retire-key").stderr
    assert keys(make_app()) == [KEY]


def test_an_emptied_key_file_is_an_error_and_is_not_replaced(make_app, data_dir):
    data_dir.mkdir()
    (data_dir / "secret_key").touch()
    with pytest.raises(SetupError, match="secret_key"):
        make_app()


def test_a_given_key_signs_and_the_earlier_ones_still_open(make_app, tmp_path, run):
    (generated,) = keys(make_app())
    (tmp_path / "key").write_text(f"\ufeff{KEY}\r\n")
    assert keys(make_app(GOLF_SECRET_KEY_FILE=str(tmp_path / "key"))) == [KEY, generated]
    given = make_app(GOLF_SECRET_KEY=KEY, GOLF_OLD_SECRET_KEYS=OTHER_KEY)
    assert keys(given) == [KEY, generated, OTHER_KEY]
    assert "rotate it there" in run("rotate-key", GOLF_SECRET_KEY=KEY).stderr
    run("retire-key", GOLF_SECRET_KEY=KEY)
    assert keys(make_app(GOLF_SECRET_KEY=KEY)) == [KEY]


def test_a_key_that_goes_missing_is_reported_and_works_again_once_it_is_back(make_app, capsys):
    player = Player(make_app(GOLF_SECRET_KEY=KEY))
    player.play_holes(holes=1)
    make_app()
    assert "has players but no secret key" in capsys.readouterr().err
    assert player.twin(make_app(GOLF_SECRET_KEY=KEY)).open("/").stat("hole") == 2


def test_a_backup_never_invents_a_key(run, make_app, tmp_path):
    make_app(GOLF_SECRET_KEY=KEY)
    assert "no secret key" in run("backup", tmp_path / "golf.zip").stderr
    assert keys(make_app(GOLF_SECRET_KEY=KEY)) == [KEY]


def test_a_restore_does_not_go_back_to_signing_with_an_older_key(run, player, make_app):
    player.play_holes(holes=1)
    backup = run("backup", "-").stdout_bytes
    run("rotate-key")
    before = keys(make_app())
    assert run("restore", "--force", "-", input=backup).exit_code == 0
    assert keys(make_app()) == before


def test_a_rotated_key_loses_no_player_and_no_open_page(run, player, make_app):
    player.open()
    page = player.play("3")
    assert run("rotate-key").exit_code == 0
    returning = player.twin(make_app())
    returning.page = page
    assert returning.play("5").stat("left") == 33
    returning.open("/")
    run("retire-key")
    assert returning.twin(make_app()).open("/").stat("left") == 33
    assert player.twin(make_app()).open("/").stat("left") == 35
