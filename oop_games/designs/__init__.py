"""Each game's user stories, use cases, scenarios and diagrams."""
