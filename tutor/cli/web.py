"""`web`: serves the page until it is stopped."""

import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tutor.web.server import Server


def serve(port: int, opens_browser: bool, folders: Sequence[Path]) -> None:
    """The address comes first, so that the browser loads while the engine does."""
    if missing := [folder for folder in folders if not folder.exists()]:
        raise OSError(f"{missing[0]}: there is no such file or folder")
    try:
        server = Server(port, lambda message: app.call(message))
    except OSError as error:
        raise OSError(f"I can't use port {port} ({error.strerror}). Choose another.") from None
    serving = threading.Thread(target=server.serve_forever, daemon=True)
    with server, suppress(KeyboardInterrupt):
        with server.lock:
            serving.start()
            print(f"The tutor is at {server.address_with(server.token)}")
            print("Keep this window open while you use it. Ctrl-C stops it.", flush=True)
            if opens_browser:
                address = server.address_with(server.ticket)
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            from tutor.bank.catalogue import load_bank
            from tutor.bank.folders import home
            from tutor.web.app import App

            app = App(load_bank(*folders), home())
        while serving.is_alive():
            serving.join(1)  # On Windows, an endless wait can't be interrupted.
