"""Installing, in a new environment outside the checkout. These need the package index."""

import re
import shutil
import signal
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.harness.deployment import ROOT, Deployment
from tests.harness.fixtures import PASSWORD

pytestmark = [pytest.mark.embedded, pytest.mark.timeout(600), pytest.mark.slow]

PAGES = ("/queue/", "/admin/", "/admin/policies/tool/add/", "/api/v1/docs")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_files(names, source):
    for name in names:
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, source / name)


def build(requirement, folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, requirement, cwd=folder)
    (built,) = folder.glob("secondkey-*.whl")
    return built


def contents(wheel):
    with ZipFile(wheel) as archive:
        return {member.filename: member.CRC for member in archive.infolist()}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from what .dockerignore lets through, so that this also tries the image's build context."""
    source = tmp_path_factory.mktemp("source")
    allowed = [ROOT / line[1:] for line in (ROOT / ".dockerignore").read_text().splitlines() if line.startswith("!")]
    files = [path for top in allowed for path in (top, *top.rglob("*")) if path.is_file() and path.suffix != ".pyc"]
    copy_files([path.relative_to(ROOT) for path in files], source)
    built = build(source, tmp_path_factory.mktemp("wheel"))
    shutil.rmtree(source)
    return built


def git_url(source):
    """Of a repository that holds the checkout as it is now, committed or not."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("left out for lack of a git checkout")
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0")
    copy_files([name for name in names if (ROOT / name).is_file()], source)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], ["commit", "-m", "Take a snapshot"]):
        run(*git, *words, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(autouse=True)
def _apart_from_the_checkout(monkeypatch):
    for name in ("PYTHONPATH", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def installed(wheel, tmp_path):
    environment = tmp_path / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", environment, cwd=tmp_path)
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin/python"]
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel, cwd=tmp_path)
    yield [environment / "bin/secondkey"]
    shutil.rmtree(environment)


@pytest.fixture
def installed_site(installed, tmp_path):
    site = Deployment(tmp_path / "site", command=installed)
    yield site
    site.close()


def check_pages(person):
    for path in PAGES:
        page = person.get(path)
        assert page.status_code == 200, path
        assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', page.text)
        assert assets, path
        assert [asset for asset in assets if person.get(asset).status_code != 200] == []


def test_a_git_url_gives_the_same_wheel(wheel, tmp_path):
    assert contents(build(git_url(tmp_path / "source"), tmp_path)) == contents(wheel)


def test_an_installed_copy_runs_the_demo_and_serves_every_kind_of_page(installed, installed_site, start_tour, tmp_path):
    tour = start_tour(Deployment(tmp_path / "tour", command=installed))
    alex = tour.sign_in("alex")
    check_pages(alex)
    alex.approve(tour.action(3, alex))
    assert "/orders/SAMPLE-1042/refunds" in tour.paragraph("Refund USD 450.00 to sample-ben -> succeeded")
    tour.end_cleanly_on(signal.SIGTERM)

    installed_site.start()
    assert "secondkey user add NAME --admin" in installed_site.log()
    installed_site.run("user", "add", "admin", "--admin", "--password-stdin", stdin=PASSWORD)
    check_pages(installed_site.sign_in("admin", PASSWORD))
