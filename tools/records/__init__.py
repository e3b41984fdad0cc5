"""Recompute the records and their certificates: `python -m tools.records --help`.

In reading order: cuts, relaxation, certify, solvers, walks, prove, table.
"""
