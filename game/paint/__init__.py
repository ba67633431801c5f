"""What every game draws with: surfaces, one shape kit, one compositor, the themes and the icons."""
