"""What is kept for a reader, as entries of a `Store`."""
