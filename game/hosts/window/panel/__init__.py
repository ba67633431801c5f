"""The panel model, drawn with pygame: laid out as marks, painted by a pen, and worked by pointer and keys."""
