"""The screen as the board of Shake 'n Take. This runs on MicroPython, in the page's worker."""
