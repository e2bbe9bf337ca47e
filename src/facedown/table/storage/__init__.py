"""SQLite. Nothing outside this folder writes SQL."""
