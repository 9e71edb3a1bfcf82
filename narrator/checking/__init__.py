"""Reads prose against the ledger, and scenes against each other."""
