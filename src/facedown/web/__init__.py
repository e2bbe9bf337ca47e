"""The browser's pages and the JSON API. No rules here."""
