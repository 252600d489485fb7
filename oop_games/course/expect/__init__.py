"""What a check can expect of an answer. Each raises `Mistake`, with a sentence to read."""
