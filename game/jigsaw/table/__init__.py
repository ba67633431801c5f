"""Where the pieces lie on this screen: the table, the tray, the camera and what is in hand."""
