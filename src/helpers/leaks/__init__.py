"""Leaks: ways in which notes give a label away, and what a score is without them."""
