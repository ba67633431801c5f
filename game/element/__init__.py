"""The element as an author writes it: its attributes, and the pictures that it names."""
