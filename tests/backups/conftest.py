from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.backups.tables import sql, tables_of
from tests.harness.receiver import Receiver
from tests.harness.services import free_port
from tests.harness.sites import Site
from tests.stored.write import seed


@pytest.fixture(scope="session")
def original(tmp_path_factory, django_db_blocker):
    """An embedded home with one of everything, its backup, and its receiver. Tests change only copies of it."""
    site, port = Site(tmp_path_factory.mktemp("original"), {}), free_port()
    expected = seed(site, port=port)
    with django_db_blocker.unblock():
        # The ends of what each kind of column holds, where no digest covers them.
        sql(site, f"UPDATE monitoring_progress SET version = {2**63 - 1000}, started_at = '2001-02-03 04:05:06.000001'")
        sql(site, "UPDATE agents_agent SET rate_started = 0.30000000000000004 WHERE name = 'new-bot'")
        sql(site, f"UPDATE approvals_revision SET delay = {10**17 + 1}")
        sql(site, 'INSERT INTO monitoring_memory (name, content) VALUES (\'sample\', \'{"b": 1.10, "a": "\\u0000"}\')')
        tables = tables_of(site)
    site.run("backup", "backup.gz", "--plain")
    with closing(Receiver(port)) as receiver:
        yield SimpleNamespace(
            site=site, file=site.folder / "backup.gz", tables=tables, receiver=receiver, actions=expected["actions"]
        )


@pytest.fixture
def new_site(tmp_path, original, django_db_blocker):
    """Makes sites in this run's mode, unless told to be `embedded`."""
    sites = []

    def new_site(*, embedded=False, copy_of=None):
        sites.append(Site(tmp_path / f"site-{len(sites)}", {} if embedded else None, copy_of=copy_of))
        sites[-1].keys = dict(original.site.keys)
        return sites[-1]

    original.receiver.reset()
    with django_db_blocker.unblock():
        yield new_site
    for site in sites:
        site.close()
        print(site.log())
