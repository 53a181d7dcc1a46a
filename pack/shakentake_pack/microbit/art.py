"""The pictures that only the micro:bit needs. Its LEDs are all red, and its role is fixed, so it spells things out."""

# What a unit shows before it has a face: a die's pips, a U and a T. The egg shows an egg.
ROLES = """
....# .#.#. .###.
..... .#.#. ..#..
..#.. .#.#. ..#..
..... .#.#. ..#..
#.... .###. ..#..
"""
ROLE_NAMES = ("shape-die", "shapes-up", "alien-top")

# Green, purple, blue, orange.
COLOURS = """
.###. ###.. ###.. .##..
#.... #..#. #..#. #..#.
#..## ###.. ###.. #..#.
#...# #.... #..#. #..#.
.###. #.... ###.. .##..
"""

# Off, then tables 1 to 9.
TABLES = """
..... ..#.. .###. .###. .#.#. .###. .###. .###. .###. .###.
..... .##.. ...#. ...#. .#.#. .#... .#... ...#. .#.#. .#.#.
.###. ..#.. .###. ..##. .###. .###. .###. ..#.. .###. .###.
..... ..#.. .#... ...#. ...#. ...#. .#.#. ..#.. .#.#. ...#.
..... .###. .###. .###. ...#. .###. .###. ..#.. .###. .###.
"""
