"""Judging a chase or battle."""
