"""Exact probabilities of described rolls."""
