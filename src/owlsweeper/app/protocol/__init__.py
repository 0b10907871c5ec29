"""What passes between the page and Python, as JSON. It is private, and changes freely."""
