import os
import re
import subprocess

import pytest
import yaml

from app import create_app
from app.config import RESOURCES, Settings, SetupError
from scripts.local_server import GOLF, environment


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://user:hunter2@host/golf"),
        ("DATABASE_URL", "postgres://user:hunter2@host:port/golf"),
        ("DATABASE_URL", "sqlite://"),
        ("GOLF_SECRET_KEY", "hunter2"),
        ("GOLF_SECRET_KEY_FILE", "no-such-file"),
        ("GOLF_PASSWORD_FILE", "no-such-file"),
        ("GOLF_PASSWORD_FILE", os.devnull),
        ("GOLF_PASSWORD_FILE", ""),
        ("GOLF_PASSWORD", ""),
        ("GOLF_PASSWORD", " "),
        ("GOLF_FRAME_ANCESTORS", "https://example.org; script-src *"),
        ("GOLF_PUBLIC_URL", "example.org"),
        ("GOLF_PUBLIC_URL", "https://example.org/?x"),
        ("GOLF_TRUSTED_PROXIES", "yes"),
        ("GOLF_WORKERS", "0"),
        ("GOLF_RATE_LIMITS", "sometimes"),
        ("GOLF_ACCESS_LOG", "2"),
    ],
)
def test_a_bad_setting_is_named_and_no_secret_is_repeated(data_dir, name, value):
    with pytest.raises(SetupError, match=name) as error:
        create_app(Settings.from_environment({"GOLF_DATA_DIR": str(data_dir), name: value}))
    assert "hunter2" not in str(error.value)


def test_settings_read_as_people_type_them():
    settings = Settings.from_environment(
        {
            "GOLF_RATE_LIMITS": " OFF ",
            "GOLF_WORKERS": "",
            "GOLF_PUBLIC_URL": "HTTPS://Example.org/Golf/",
        }
    )
    assert (settings.rate_limits, settings.workers) == (False, 2)
    assert settings.public_url == "https://example.org/Golf"


def test_serve_stops_at_a_bad_setting_without_a_traceback(data_dir):
    env = environment(data_dir, GOLF_WORKERS="many")
    run = subprocess.run([*GOLF, "serve"], env=env, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr) == (
        1,
        "Error: GOLF_WORKERS must be from 1 to 64, not 'many'.\n",
    )


def test_every_setting_is_in_the_table_and_compose_passes_on_all_that_it_does_not_fix():
    source = "".join(file.read_text() for file in (RESOURCES / "app").rglob("*.py"))
    used = set(re.findall(r'"(GOLF_[A-Z_]+|DATABASE_URL|PORT)"', source))
    table = (RESOURCES / "docs/settings.md").read_text()
    assert set(re.findall(r"(?m)^\| `(\w+)`", table)) == used
    compose = yaml.safe_load((RESOURCES / "compose.yaml").read_text())
    fixed = {"GOLF_DATA_DIR", "GOLF_HOST", "GOLF_HTTP_PORT", "PORT"}
    assert set(compose["services"]["golf"]["environment"]) - {"PGPASSWORD"} == used - fixed
