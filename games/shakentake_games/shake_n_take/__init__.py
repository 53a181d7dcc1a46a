"""Shake 'n Take. Rule numbers (T1 to T52) are those of docs/reference/rule-numbers.md.

The page's board runs rules.py, marks.py and pen.py on MicroPython.
"""
