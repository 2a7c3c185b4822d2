"""Plain data: what packs describe, what a game remembers, and what the rules ask and report."""
