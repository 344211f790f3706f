"""The page: `/`, and all under `/play`. A result's address is `/play` and then its link."""

from warpdice.web.page import charts, generators, layout, paste, rulebook

ROUTES = (*generators.ROUTES, *charts.ROUTES, *paste.ROUTES, *rulebook.ROUTES, *layout.ROUTES)
