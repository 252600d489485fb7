"""Reading English: from a typed line to the verb and the things that it means."""
