"""Conditions, text, outcomes and choices: what every scene tells its story with."""
