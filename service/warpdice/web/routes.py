"""Every route of the API."""

from warpdice.web import browsing, rolling

API = (*browsing.ROUTES, *rolling.ROUTES)
