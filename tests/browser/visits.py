"""A browser, and visits to a host that are watched for errors."""

import os
import shutil
from pathlib import Path
from time import monotonic
from typing import Any

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, Playwright, Request

from tests.browser.hosts import Host

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
DESKTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
}
BLANK = "blank.html"
"""A page of a primed site's origin that runs nothing."""
COMPILE_ONCE = "--js-flags=--liftoff-only"
"""No test's visit is long enough to repay optimising WebAssembly."""
PATIENCE = 60_000
"""Milliseconds. Python's first start in a browser is slow on a busy machine."""

_UNUSED_FEATURES = (
    # Each new window would load the address bar's pop-ups, which costs more than most tests do.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "PreloadTopChromeWebUI",
    # A test has a profile of its own, so a renderer that is started ahead is seldom used.
    "SpareRendererForSitePerProcess",
    # Playwright turns these off too, but Chromium heeds only the last such list.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
)

READY = """() => document.documentElement.dataset.python !== "starting"
    && document.querySelector("h1, [role=grid]") !== null
    && document.querySelector("[aria-busy=true]") === null"""
# As a private window does. Playwright's own way of blocking it pretends to succeed.
_REFUSE_SERVICE_WORKER = """if (navigator.serviceWorker) {
    navigator.serviceWorker.register = () => Promise.reject(new Error("refused"));
}"""
# A test may stop the page's clock, but that leaves the scheduler's own running.
_WHEN_READY = f"""async (then) => {{
    const isReady = {READY};
    if (!isReady()) {{
        let observer;
        await new Promise((done) => {{
            observer = new MutationObserver(() => isReady() && scheduler.postTask(done));
            observer.observe(document, {{ subtree: true, childList: true, attributes: true }});
            scheduler.postTask(done, {{ delay: 1000 }});
        }});
        observer.disconnect();
    }}
    return isReady() && then();
}}"""


def launch(
    playwright: Playwright,
    *arguments: str,
    profile: Path | None = None,
    alias: str = "",
    **options: Any,
) -> Any:
    """A browser, or with `profile` the one context of a browser that keeps its data there.

    It finds no host but 127.0.0.1, to which the name `alias` also leads.
    """
    aliased = f"MAP {alias} 127.0.0.1, " if alias else ""
    hosts = f"--host-resolver-rules={aliased}MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    unused = f"--disable-features={','.join(_UNUSED_FEATURES)}"
    options = {"executable_path": _chosen_browser(), "args": [unused, hosts, *arguments], **options}
    if profile:
        # Playwright's own stripped-down browser has no settings, and installs nothing.
        return playwright.chromium.launch_persistent_context(profile, channel="chromium", **options)
    return playwright.chromium.launch(**options)


def launch_cheaply(playwright: Playwright, alias: str = "") -> Any:
    """A browser for many short visits that nobody times.

    Chromium's headless shell is the same engine without the windows, and costs a third less.
    """
    chosen = _chosen_browser()
    shell = chosen and shutil.which(f"{chosen}-headless-shell")
    return launch(playwright, COMPILE_ONCE, alias=alias, executable_path=shell or chosen)


def _chosen_browser() -> str | None:
    on_path = next(filter(None, map(shutil.which, BROWSERS)), None)
    return os.environ.get("OWLSWEEPER_BROWSER") or on_path


def wait_until(page: Page, test: str) -> None:
    """Playwright's own wait for a function needs `eval`, which the page's policy forbids."""
    _ask_until_true(page, test, pause=50)


def wait_until_ready(page: Page, then: str = "() => true") -> Any:
    """Python has started, and its answer is drawn. Call it after a reload.

    Returns what the function `then` makes of the page, which saves a call. It must not be false.
    """
    return _ask_until_true(page, f"({_WHEN_READY})({then})", pause=0)


def _ask_until_true(page: Page, test: str, pause: int) -> Any:
    deadline = monotonic() + PATIENCE / 1000
    while not (found := page.evaluate(test)):
        if monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {test} on: {page.inner_text('body')}")
        if pause:
            page.wait_for_timeout(pause)
    return found


class Visitor:
    """Opens pages, each in a browser profile of its own, and notes whatever goes wrong in them."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.contexts: list[BrowserContext] = []
        self.faults: list[str] = []

    def new_context(
        self,
        host: Host,
        *,
        phone: bool = False,
        offline_cache: bool = False,
        fake_clock: bool = False,
        **options: Any,
    ) -> BrowserContext:
        """`fake_clock` gives its pages a clock that a test can stop and wind on.

        Motion is costly to draw, so it is off unless `reduced_motion="no-preference"` is passed.
        Filling the offline cache is a fifth of a visit to the site, so it needs `offline_cache`.
        """
        device = PHONE if phone else DESKTOP
        context = self.browser.new_context(**{**device, "reduced_motion": "reduce", **options})
        context.set_default_timeout(PATIENCE)
        if not offline_cache:
            context.add_init_script(_REFUSE_SERVICE_WORKER)
        if host.prime:
            host.prime(context, host)
        if fake_clock:
            context.clock.install()
        context.on("console", lambda message: self._logged(host, message))
        context.on("weberror", lambda error: self.faults.append(f"Uncaught: {error.error}"))
        # A request to another host must fail, and hearing of the others would slow every load.
        context.on("requestfailed", lambda request: self._requested(host, request))
        self.contexts.append(context)
        return context

    def visit(self, host: Host, place: str = "", **options: Any) -> Page:
        return open_tab(self.new_context(host, **options), host, place)

    def close(self) -> None:
        for context in self.contexts:
            context.close()

    def _logged(self, host: Host, message: ConsoleMessage) -> None:
        expected = host.was_stopped and "net::ERR_" in message.text
        if message.type == "error" and not expected:
            self.faults.append(f"Console: {message.text} ({message.location['url']})")

    def _requested(self, host: Host, request: Request) -> None:
        if not request.url.startswith((f"{host.origin}/", "data:", "blob:")):
            self.faults.append(f"Request to another host: {request.url}")


def open_tab(context: BrowserContext, host: Host, place: str = "") -> Page:
    # A new tab is a new process, so the one that priming left is used up first.
    blank = (page for page in context.pages if page.url.endswith(BLANK))
    page = next(blank, None) or context.new_page()
    page.goto(f"{host.url}#/{place}" if place else host.url)
    wait_until_ready(page)
    return page
