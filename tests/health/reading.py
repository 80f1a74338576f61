"""What an operator and a reviewer see of a deployment's health."""

import re

from prometheus_client.parser import text_string_to_metric_families

TOKEN = "a-sample-token-for-the-scraper"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


def scrape(client):
    """As in `{"workers_alive": 1, "halts:all": 0}`."""
    reply = client.get("/metrics", headers=BEARER)
    assert reply.status_code == 200, reply.text
    return {
        ":".join([sample.name.removeprefix("secondkey_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(reply.text)
        for sample in family.samples
    }


def warning(person, address="/queue/", **options):
    """The first words of the warning about workers, if the page has one."""
    reply = person.get(address, **options)
    assert reply.status_code == 200
    found = re.search(r'<p class="workers [^>]*>\s*<strong>(.*?)</strong>', reply.text)
    return found and found[1]
