"""gunicorn, set up in code so that `warpdice serve` needs no file of its own."""

from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication

from warpdice.settings import Settings


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._app, self._settings = app, settings
        super().__init__()

    def load_config(self) -> None:
        settings = self._settings
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        options = {
            "bind": f"{host}:{settings.port}",
            "workers": settings.workers,
            # A sync worker would sit waiting on the idle connections that browsers open.
            "worker_class": "gthread",
            "threads": settings.threads,
            "limit_request_line": 8190,
            "control_socket_disable": True,
            "proc_name": "warpdice",
        }
        for name, value in options.items():
            if name in self.cfg.settings:
                self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._app
