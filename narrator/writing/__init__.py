"""The writing pipeline: a prompt for each scene, all asked for at once, each reply reviewed."""
