"""Reading a beginner's code and errors, to say what they most likely meant."""
