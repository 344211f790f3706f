"""The roll-table interpreter. It knows no game and no web framework.

A pack goes through four stages: `nodes` reads it, `parse_*` turn it into the tree of `syntax`,
`check` looks at it whole, and `compile_*` make the closures that a `Run` rolls.
"""
