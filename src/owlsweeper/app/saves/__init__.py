"""What is kept on the device, as small records by key."""
