"""The tests of my adventure. Step 7 of the guide shows what one looks like."""
