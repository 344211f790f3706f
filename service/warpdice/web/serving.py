"""Runs a WSGI app under gunicorn, or under waitress on Windows."""

import gc
import logging
import sys
from wsgiref.types import WSGIApplication

from warpdice.settings import Settings


def serve(app: WSGIApplication, settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # The packs last as long as the process. Frozen, they are never scanned, and workers go on sharing their pages.
    gc.freeze()
    if sys.platform == "win32":
        serve_with_waitress(app, settings)
    else:
        from warpdice.web.gunicorn_server import Server

        Server(app, settings).run()


def serve_with_waitress(app: WSGIApplication, settings: Settings) -> None:
    import waitress

    logging.getLogger("waitress").setLevel(logging.INFO)
    threads = settings.workers * settings.threads
    waitress.serve(app, host=settings.host, port=settings.port, threads=threads, clear_untrusted_proxy_headers=False)
