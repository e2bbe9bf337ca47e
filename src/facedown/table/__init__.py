"""Seats, games in progress, the log and storage: all of a table but the way people reach it."""
