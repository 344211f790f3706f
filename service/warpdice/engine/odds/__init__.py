"""Exact odds: of dice (`totals`), of any step (`steps`), and of a whole table (`tables`)."""
