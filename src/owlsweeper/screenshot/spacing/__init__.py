"""Where the cells of a picture lie: their pitch and their phase."""
