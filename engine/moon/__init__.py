"""before the moon was born: its rules, its automatic party and its journal."""
