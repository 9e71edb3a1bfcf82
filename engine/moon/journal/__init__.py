"""Turns the events of a game into the pages of a journal."""
