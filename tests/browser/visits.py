"""A browser, and visits to a host that are watched for errors."""

import os
import shutil

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PATIENCE = 60_000
"""Milliseconds. Python's first start in a browser is slow on a busy machine."""

READY = """() => document.documentElement.dataset.python !== "starting"
    && document.querySelector("h1, [role=grid]") !== null
    && document.querySelector("[aria-busy=true]") === null"""


def launch(playwright, *arguments):
    on_path = next(filter(None, map(shutil.which, BROWSERS)), None)
    path = os.environ.get("OWLSWEEPER_BROWSER") or on_path
    return playwright.chromium.launch(executable_path=path, args=arguments)


def wait_until(page, test):
    """Playwright's own wait for a function needs `eval`, which the page's policy forbids."""
    for _ in range(PATIENCE // 20):
        if page.evaluate(test):
            return
        page.wait_for_timeout(20)
    raise AssertionError(f"Waited in vain for {test} on: {page.inner_text('body')}")


def wait_until_ready(page):
    """Python has started, and its answer is drawn. Call it after a reload."""
    wait_until(page, READY)


class Visitor:
    """Opens pages, each in a browser profile of its own, and notes whatever goes wrong in them."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []

    def new_context(self, host, *, phone=False, **options):
        context = self.browser.new_context(**{**(PHONE if phone else DESKTOP), **options})
        context.set_default_timeout(PATIENCE)
        context.on("console", lambda message: self._logged(host, message))
        context.on("weberror", lambda error: self.faults.append(f"Uncaught: {error.error}"))
        context.on("request", lambda request: self._requested(host, request))
        self.contexts.append(context)
        return context

    def visit(self, host, place="", **options):
        return open_tab(self.new_context(host, **options), host, place)

    def close(self):
        for context in self.contexts:
            context.close()

    def _logged(self, host, message):
        expected = host.was_stopped and "net::ERR_" in message.text
        if message.type == "error" and not expected:
            self.faults.append(f"Console: {message.text} ({message.location['url']})")

    def _requested(self, host, request):
        if not request.url.startswith((f"{host.origin}/", "data:", "blob:")):
            self.faults.append(f"Request to another host: {request.url}")


def open_tab(context, host, place=""):
    page = context.new_page()
    page.goto(f"{host.url}#/{place}" if place else host.url)
    wait_until_ready(page)
    return page
