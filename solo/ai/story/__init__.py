"""Judging places, legs and choices, by what the adventure still holds."""
