"""The two hosts of the app: a loopback server, and a static site that runs under Pyodide."""
