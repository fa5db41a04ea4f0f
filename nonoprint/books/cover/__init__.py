"""A paperback's cover: back, spine and front on one page.

    [cover] and flags -> reading -> CoverPlan;  plan and interior -> drawing -> Cover -> report

`poster`, `arcade` and `classic` are the looks. Each draws a front and what lies behind everything,
and gives `back` and `spine` their colours. `layout` holds the printer's measures.
"""
