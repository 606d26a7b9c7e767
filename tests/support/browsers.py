"""A real browser, the two ways to the page, and the npm packages that check it."""

import os
import shutil
import subprocess
import tarfile
import tempfile
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from support.product import TUTOR

PATIENCE = 90_000  # Milliseconds. A cold start on a busy machine is slow.
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def chromium_path():
    names = (os.environ.get("TUTOR_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def need_npm():
    if not shutil.which("npm"):
        pytest.skip("needs npm, to get Pyodide, axe-core and scorm-again")


@contextmanager
def chromium():
    if not (path := chromium_path()):
        pytest.skip("needs Chromium, on the PATH or named by TUTOR_CHROMIUM")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


@cache
def npm_files(package):
    """Each file of one package, by its path. Nothing of it is installed or run."""
    need_npm()
    with tempfile.TemporaryDirectory() as folder:
        command = [shutil.which("npm"), "pack", "--prefer-offline", package]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            files = (member for member in archive if member.isfile())
            return {x.name.partition("/")[2]: archive.extractfile(x).read() for x in files}


@contextmanager
def served(home, *options):
    """The address of a `tutor web` of its own."""
    command, variables = [*TUTOR, "web", "--no-browser", *options], {"TUTOR_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | variables) as child:
        try:
            yield child.stdout.readline().split()[-1].decode()
        finally:
            child.kill()


class Host(ThreadingHTTPServer):
    """A plain web host, which compresses nothing, and counts what it sends."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_address[1]}/"
        self.own_headers = {}
        self.knows_types = True
        self.is_down = False
        self.engine_may_load = threading.Event()
        self.engine_may_load.set()
        self.sent = 0
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.engine_may_load.set()
        self.shutdown()
        self.server_close()

    def verify_request(self, *_):
        return not self.is_down

    def handle_error(self, *_):
        """A page may be closed in mid-download."""


class _Files(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        is_known = self.server.knows_types or str(path).endswith((".html", ".js", ".css"))
        return super().guess_type(path) if is_known else "application/octet-stream"

    def end_headers(self):
        for name, value in self.server.own_headers.items():
            self.send_header(name, value)
        super().end_headers()

    def copyfile(self, source, output):
        if self.path.endswith(".bin"):
            self.server.engine_may_load.wait()
        data = source.read()
        self.server.sent += len(data)
        output.write(data)

    def log_message(self, *_):
        pass


class Tab:
    """A page, used as a learner would. It notes each error, and each request to another host."""

    def __init__(self, context, address, path=""):
        self.context, self.address, self.faults = context, address, []
        self.page = self.frame = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda x: x.type == "error" and self.faults.append(x.text))
        own = "/".join(address.split("/")[:3])
        self.page.on("request", lambda x: own in x.url or self.faults.append(x.url))
        self.page.goto(f"{address}#/{path}" if path else address)

    def see(self, words, within="main"):
        from playwright.sync_api import expect

        expect(self.frame.locator(within)).to_contain_text(words, use_inner_text=True)

    def go(self, path, then):
        self.frame.evaluate("path => location.hash = `#/${path}`", path)
        self.see(then)

    def type(self, line, then):
        self.page.wait_for_timeout(0 if line else 600)  # A quick second Enter is ignored.
        self.frame.fill("textarea", line)
        self.frame.press("textarea", "Enter")
        self.see(then)

    def press(self, label, then):
        self.frame.locator("main :is(button, a, summary)").filter(has_text=label).first.click()
        self.see(then)

    def send(self, action, **fields):
        """As a button with these fields would. It returns once the reply is on the screen."""
        self.frame.evaluate(
            """async ([action, fields]) => {
              const main = document.querySelector("script[type=module]").src;
              await (await import(new URL("conversation.js", main))).send(action, fields);
            }""",
            [action, fields],
        )

    def start(self, template, draw):
        self.send("practise", template=template, draw=str(draw), seed="1")

    def download(self):
        self.go("work", "Download it")
        with self.page.expect_download() as download:
            self.frame.click("text=Download my work")
        return Path(download.value.path()).read_bytes()
