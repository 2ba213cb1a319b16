"""Sequential patterns: find the frequent ones, count them, and test their order."""

from helpers.sepsis.patterns.counting import count_support
from helpers.sepsis.patterns.mining import MAX_ITEMS, MAX_PATTERNS, prefixspan
from helpers.sepsis.patterns.significance import against_shuffled, shuffle_order

__all__ = [
    "MAX_ITEMS",
    "MAX_PATTERNS",
    "against_shuffled",
    "count_support",
    "prefixspan",
    "shuffle_order",
]
