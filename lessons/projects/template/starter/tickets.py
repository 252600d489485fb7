"""Write `Machine` and the kinds of ticket here."""
