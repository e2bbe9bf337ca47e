"""The built-in games, one to a folder. They are found through an entry point, like any other."""
