"""From the model to each format."""
