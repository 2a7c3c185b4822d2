"""Judging a Dramatic Task."""
