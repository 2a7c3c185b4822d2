"""An offline, single-player text adventure of journeys, chases and dramatic tasks."""
