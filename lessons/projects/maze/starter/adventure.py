"""The classes of my adventure. They return what to tell the player, and never print it."""
