"""Every place but the board being played."""
