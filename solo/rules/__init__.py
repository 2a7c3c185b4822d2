"""The rules, as generators that yield decisions. They do no I/O, and all their chance is injected."""
