"""Finding where a design and some code differ. One mistake gives one difference."""
