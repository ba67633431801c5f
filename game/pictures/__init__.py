"""What a picture is, what saves call it, which ones an element offers, and how one is loaded."""
