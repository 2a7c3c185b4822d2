"""What a pack can describe. These types are the pack format: its keys, limits and reference text."""
