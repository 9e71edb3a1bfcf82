"""The embedded model: fetched once, then run inside our own process."""
