"""Designs drawn in Mermaid."""
