"""Automatic program repair: finding a student's mistake by trying small edits on a copy."""
