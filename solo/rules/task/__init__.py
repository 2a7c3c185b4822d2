"""Dramatic Tasks, alone or inside a fight."""
