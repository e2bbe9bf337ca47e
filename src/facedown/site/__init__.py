"""The edition with no server: a folder of static files that runs the same app in the visitor's browser."""
