"""The HTTP service. Any WSGI server can run `warpdice.web:create_app()`."""

from warpdice.web.app import create_app

__all__ = ["create_app"]
