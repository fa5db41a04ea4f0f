"""A paperback interior.

    file and flags -> reading -> Book -> dealing -> Parts -> binding -> pages -> report

`making` runs the steps as far as the binding, while `length` watches for too many pages. `front`,
`chapters` and `back` draft the pages that `binding` gathers. The job draws and measures them.
"""
