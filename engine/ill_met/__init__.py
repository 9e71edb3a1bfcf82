"""Ill Met By Moonlight: 49 years of a rude young man under a fey monarch's curse."""
