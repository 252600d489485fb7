"""Writing the classes that a design describes, with their methods left to fill in."""
