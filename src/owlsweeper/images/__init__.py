"""Image files, for the command and the library. On the page the browser decodes them."""
