"""Conditions, text, outcomes and choices, and the order in which scenes follow each other."""
