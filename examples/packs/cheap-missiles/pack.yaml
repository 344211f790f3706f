# yaml-language-server: $schema=../../../docs/pack.schema.json
format: 1
title: Cheap missile launchers
version: "1.0"
about: Replaces an estimated cost with the one that your table plays.
uses: [rogue-trader]

overrides:
  catalogue:
    # A new figure takes the old one's "estimated" mark away with it.
    missile-launcher: {points: 15}
