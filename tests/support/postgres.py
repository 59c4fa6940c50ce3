import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import pytest

from scripts.local_server import free_port


class Postgres:
    """A throwaway PostgreSQL server on loopback."""

    def __enter__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
        self.pg_ctl = debian[-1] if debian else shutil.which("pg_ctl")
        if not self.pg_ctl:
            pytest.skip("PostgreSQL is not installed")
        self.folder, self.port, self.names = tempfile.mkdtemp(), free_port(), count()
        self.user = "postgres" if os.getuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self._control("initdb", "-o", "--username=golf --auth=trust --encoding=UTF8 --no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync=off"
        self._control("start", "-o", options, "-l", f"{self.folder}/log")

    def stop(self):
        self._control("stop", "-m", "fast")

    def new_database(self):
        name, server = f"golf{next(self.names)}", f"postgres://golf@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _control(self, *arguments):
        command = [self.pg_ctl, *arguments, "-D", self.folder, "--silent"]
        subprocess.run(command, check=True, user=self.user, cwd=self.folder)
