"""What everything needs and that needs nothing, so that the title menu can start without the game."""
