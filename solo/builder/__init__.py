"""`solo hero`: making a hero, and adding them to a party file."""
