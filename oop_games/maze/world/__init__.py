"""What a maze is made of: rooms, items and characters."""
