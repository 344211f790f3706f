# yaml-language-server: $schema=../../../docs/pack.schema.json
format: 1
title: The Skarn
version: "1.0"
about: A new race, which every generator with a `race` parameter then offers.
uses: [rogue-trader]
