"""Journeys: roles, legs and the places between them."""
