"""Every route of the API."""

from warpdice.web import browsing, odds, rolling

API = (*browsing.ROUTES, *rolling.ROUTES, *odds.ROUTES)
