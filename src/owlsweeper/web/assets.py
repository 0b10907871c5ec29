"""The page's files, and the terms on which both hosts hand them to a browser."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"

# Not the system's table, which on some Windows machines calls scripts plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'"
)


def page_files() -> dict[str, Path]:
    """Every file that a browser may ask for, by its address."""
    files = (file for file in sorted(STATIC.rglob("*")) if file.suffix in TYPES)
    return {file.relative_to(STATIC).as_posix(): file for file in files}
