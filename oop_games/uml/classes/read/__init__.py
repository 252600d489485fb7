"""From source, or from live classes, to the model. Nothing that is read is ever run."""
