"""Both board games: their rules and their bots. They are handed dice, and know no window, fake or page."""
