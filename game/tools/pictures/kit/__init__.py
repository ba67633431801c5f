"""The painting kit that all scenes share. A scene is 1000 units square, with y down and angles in degrees."""
