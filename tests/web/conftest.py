import zipfile

import pytest

from support.browsers import PATIENCE, Host, Tab, chromium, need_npm, served
from support.product import run

COURSE = "week: {title: 'Week <1> & more', skills: [gini], goal: {right: 2}}"


def built(*arguments):
    need_npm()
    done = run("site", *arguments)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder that has a site in `tutor/`."""
    folder = tmp_path_factory.mktemp("host")
    built("-o", folder / "tutor")
    return folder


@pytest.fixture(scope="session")
def package(tmp_path_factory):
    """A folder that has a teacher's course as `week.zip`, and unpacked in `week/`."""
    folder, bank = tmp_path_factory.mktemp("platform"), tmp_path_factory.mktemp("bank")
    (bank / "courses.yaml").write_text(COURSE)
    (bank / "marks.txt").write_text("Not for students.")
    built("--scorm", "-o", folder / "week.zip", "--bank", bank)
    with zipfile.ZipFile(folder / "week.zip") as archive:
        archive.extractall(folder / "week")
    return folder


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def context(browser):
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(PATIENCE)
        yield context


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(params=["server", "worker"])
def tab(request, context, home):
    """Home, by each of the two ways."""
    if request.param == "worker":
        yield from _at(context, request.getfixturevalue("host").address + "tutor/")
        return
    with served(home) as address:
        yield from _at(context, address)


def _at(context, address):
    tab = Tab(context, address, "home")
    tab.see("Skills")
    yield tab
    assert tab.faults == []
