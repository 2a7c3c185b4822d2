"""The players, from the simplest to the strongest."""
