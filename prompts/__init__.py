"""Jinja templates: everything that is said to a model."""
