format: 1
id: warp-cult
title: Warp Cult
version: "1.0"
about: The combat rules of Warp Cult, a skirmish role-playing game of D6 dice pools, measured in centimetres.
