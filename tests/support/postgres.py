import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg
import pytest

from scripts.local_server import free_port, is_listening
from tests.support.waiting import wait_until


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
        self.reused, self.shared = self.new_database(), self.new_database()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync=off"
        self._control("start", "-o", options, "-l", f"{self.folder}/log")

    def stop(self):
        self._control("stop", "-m", "fast")

    def new_database(self, options=""):
        name, server = f"golf{next(self.names)}", f"postgres://golf@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return f"{server}/{name}"

    def emptied_database(self):
        """The same one for test after test, as emptying it is far quicker than making another."""
        with psycopg.connect(self.reused, autocommit=True) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.reused

    def processes(self):
        master = psutil.Process(int(Path(self.folder, "postmaster.pid").read_text().split()[0]))
        return [master, *master.children()]

    def freeze(self):
        self.frozen = self.processes()
        for process in self.frozen:
            with suppress(psutil.NoSuchProcess):
                process.suspend()

    def thaw(self):
        for process in self.frozen:
            with suppress(psutil.NoSuchProcess):
                process.resume()

    @contextmanager
    def pgbouncer(self):
        """A pooler in transaction mode, with no support for prepared statements. Gives its port."""
        program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
        if not program:
            pytest.skip("PgBouncer is not installed")
        port, config = free_port(), Path(self.folder, "pgbouncer.ini")
        config.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=golf\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )
        with subprocess.Popen([program, "--quiet", config], user=self.user) as process:
            try:
                wait_until(lambda: is_listening(port))
                yield port
            finally:
                process.kill()

    def _control(self, *arguments):
        command = [self.pg_ctl, *arguments, "-D", self.folder, "--silent"]
        subprocess.run(command, check=True, user=self.user, cwd=self.folder)
