"""The page: `/`, and all under `/play`. A result's address is `/play` and then its link."""

from warpdice.web.page import charts, generators, layout, rulebook

ROUTES = (*generators.ROUTES, *charts.ROUTES, *rulebook.ROUTES, *layout.ROUTES)
