"""Tools for those who write packs: checks, a first pack, maps, the schema and the reference."""
