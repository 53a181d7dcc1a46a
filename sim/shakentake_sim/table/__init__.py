"""Seats people and bots at a game, with simulated eggs as its dice, and shows it in a window."""
