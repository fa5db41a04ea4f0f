"""A paperback interior.

    file and flags -> reading -> Book -> dealing -> Parts -> binding -> pages -> report

`making` runs those steps. `front`, `chapters` and `back` draft the pages that `binding` gathers.
"""
