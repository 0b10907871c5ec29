"""Settings, with backing up, restoring and installing."""
