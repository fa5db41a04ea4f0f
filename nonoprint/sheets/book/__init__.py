"""A paperback interior.

    file and flags -> reading -> Book -> dealing -> Parts -> binding -> pages -> report

`making` runs those steps. `front`, `chapters` and `back` fill the leaves that `binding` gathers.
"""
