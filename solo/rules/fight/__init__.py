"""Chases and battles, which share their turn order, attacks and harm."""
