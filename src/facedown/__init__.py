"""A card table that knows the rules and the odds."""
