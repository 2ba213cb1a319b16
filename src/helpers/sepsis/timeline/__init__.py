"""Decomposition: split a text into what happened and when, and place each part in hours."""

from helpers.sepsis.timeline.parts import Part, Timeline, scan_parts

__all__ = ["Part", "Timeline", "scan_parts"]
