"""Everything that meets the world: models, files, the terminal and print."""
