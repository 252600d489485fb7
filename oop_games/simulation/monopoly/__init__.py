"""Many games of Monopoly between bots."""
