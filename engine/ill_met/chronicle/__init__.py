"""Turns what the rules decide into the scenes of Elias's chronicle."""
