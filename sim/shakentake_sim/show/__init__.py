"""Shows a simulated egg with no window: its lights, a hand to shake it, a turn as text, and plots."""
