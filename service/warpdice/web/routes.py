"""Every route of the API."""

from warpdice.web import browsing, homebrew, odds, rolling

API = (*browsing.ROUTES, *rolling.ROUTES, *odds.ROUTES, *homebrew.ROUTES)
