"""The two games on the screen. Only this folder of the package loads pygame."""

# First, to keep pygame's banner quiet.
import shakentake_sim.window  # noqa: F401
