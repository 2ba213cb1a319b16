"""Reconstruction: from notes to episodes, each with records of cause, symptom and duration."""
