"""Rolls, Bennies, cards and harm: what every kind of scene is made of."""
