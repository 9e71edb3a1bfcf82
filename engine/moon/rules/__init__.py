"""The rules of before the moon was born. docs/moon.md says which are printed and which are our rulings."""
