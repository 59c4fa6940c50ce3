"""Who can read the data folder, what reaches its disk, and what does not stay in it."""

import errno
import fcntl
import os
import shutil
import time
from pathlib import Path

import pytest

from app.config import SetupError
from app.hosting import scratch
from app.hosting.data_folder import require_writable
from tests.support.player import Player

RELEASED = Path(__file__).with_name("released") / "5f7d778"


@pytest.fixture
def database():
    return {}


@pytest.fixture
def old_folder(data_dir):
    shutil.unpack_archive(RELEASED / "data.tar.gz", data_dir, filter="data")
    data_dir.chmod(0o755)


def open_to_others(folder):
    files = (folder, *folder.glob("golf*"), *folder.glob("secret_key"))
    return [file.name for file in files if file.stat().st_mode & 0o077]


def test_a_new_folder_is_private(make_app, data_dir):
    Player(make_app()).play_holes(holes=1)
    assert open_to_others(data_dir) == []


@pytest.mark.usefixtures("old_folder")
def test_an_old_folder_becomes_private(make_app, data_dir):
    make_app()
    assert open_to_others(data_dir) == []


@pytest.mark.usefixtures("old_folder")
def test_a_shared_folder_keeps_its_mode_and_only_our_files_change(make_app, data_dir):
    (data_dir / "notes.txt").touch()
    make_app()
    assert open_to_others(data_dir) == [data_dir.name]


@pytest.mark.usefixtures("old_folder")
@pytest.mark.parametrize(("days", "copies"), [(29, 3), (31, 0)])
def test_the_copies_from_an_upgrade_and_a_restore_expire(make_app, run, data_dir, days, copies):
    make_app()
    run("restore", "--force", RELEASED / "backup.zip")
    run("backup")
    for file in data_dir.iterdir():
        os.utime(file, (then := time.time() - days * 24 * 3600, then))
    make_app()
    assert len(list(data_dir.glob("golf-[rs]*"))) == copies
    assert len(list(data_dir.glob("golf-2*.zip"))) == 1


@pytest.mark.usefixtures("old_folder")
def test_a_refused_restore_changes_nothing(run, data_dir):
    before = {name: (data_dir / name).read_bytes() for name in ("golf.sqlite3", "secret_key")}
    assert "Add --force" in run("restore", RELEASED / "backup.zip").stderr
    assert {name: (data_dir / name).read_bytes() for name in before} == before
    assert not list(data_dir.glob("golf-*"))


def test_a_backup_is_flushed_before_it_takes_its_name_and_its_folder_after(
    app, run, tmp_path, monkeypatch
):
    file, flushes = tmp_path / "golf.zip", []
    monkeypatch.setattr(
        os, "fsync", lambda fd: flushes.append((os.fstat(fd).st_ino, file.exists()))
    )
    run("backup", file)
    assert flushes == [(file.stat().st_ino, False), (tmp_path.stat().st_ino, True)]


def test_a_health_probe_writes_nothing(player, data_dir):
    player.play_holes(holes=1)
    player.get("/healthz")
    before = (data_dir / "golf.sqlite3-wal").read_bytes()
    assert player.get("/healthz").status == 200
    assert (data_dir / "golf.sqlite3-wal").read_bytes() == before


def test_an_unwritable_data_folder_says_how_to_fix_it(tmp_path):
    (tmp_path / "a file").touch()  # unlike permissions, this stops root too
    with pytest.raises(SetupError, match=f"chown -R {os.getuid()}:.*GOLF_DATA_DIR"):
        require_writable(tmp_path / "a file" / "data")


def test_a_folder_that_refuses_locks_is_named_with_a_remedy(make_app, data_dir, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(fcntl, "flock", refuse)
    with pytest.raises(SetupError, match=f"{data_dir} refuses file locks.*local disk"):
        make_app()


def test_a_start_changes_nothing_that_the_host_keeps_there(make_app, data_dir, tmp_path):
    make_app()
    names = "golf-schema-diagram.png golf-replaced-clubs.txt golf.yaml golf.sqlite3.bak"
    files = [data_dir / name for name in names.split()] + [outside := tmp_path / "outside"]
    for file in files:
        file.touch()
    (folder := data_dir / "golf-photos").mkdir()
    links = [data_dir / name for name in ("golf-schema-0001.sqlite3", "golf-link", ".serving")]
    for link in links:
        link.symlink_to(outside)
    for path in (*files, folder, data_dir):
        path.chmod(0o755)
        os.utime(path, (0, 0))
    make_app()
    assert {path.stat().st_mode & 0o777 for path in (*files, *links, folder, data_dir)} == {0o755}


def test_an_emptied_database_is_not_taken_for_a_new_site(make_app, data_dir):
    data_dir.mkdir()
    (data_dir / "golf.sqlite3").touch()
    with pytest.raises(SetupError, match=r"0 bytes.*golf restore"):
        make_app()


def test_a_scratch_folder_in_use_is_not_swept(make_app, data_dir):
    make_app()
    with scratch.new_file(data_dir / "golf.zip") as draft:
        make_app()
        assert draft.exists()
