"""A host refuses what is larger than these before it reads it."""

MAX_PICTURE_PIXELS = 210_000_000
MAX_IMPORT_BYTES = 200_000_000  # of a file that does not begin as our exports do
