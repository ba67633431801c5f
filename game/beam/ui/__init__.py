"""The panel, the dialogs and what a screen reader hears."""
