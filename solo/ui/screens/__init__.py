"""What the player is shown of a game as it stands. Each screen is a function that returns lines."""
