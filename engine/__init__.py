"""Rules and plot. No network, terminal, clock or global randomness."""
