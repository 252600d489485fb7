"""Reading notebooks and text, and writing files safely."""
