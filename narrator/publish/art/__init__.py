"""Pictures drawn by code, as SVG in pure black and white."""
