"""The linter that holds the page to the oldest supported browsers can fail, and rightly."""

import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATH = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])

# Each file's lines, and whether each is refused.
SAMPLES = {
    "page.css": {
        ".note { p { color: red } }": True,
        ".note { & p { color: red } }": True,
        ".note { @media print { color: red } }": True,
        "@media print { .note:has(p) { color: color-mix(in srgb, red, blue) } }": False,
        ".note { color: light-dark(red, blue) }": True,
        ".note:popover-open { color: red }": True,
        ".note { field-sizing: content }": True,
        "@starting-style { .note { color: red } }": True,
        ".note { user-select: none }": True,
        ".note { user-select: none; -webkit-user-select: none }": False,
    },
    "page.js": {
        "note.showPopover();": True,
        "requestIdleCallback(draw);": True,
        "AbortSignal.any([]);": True,
        "AbortSignal.timeout(1);": False,
        "navigator.vibrate(1);": True,
        "navigator.vibrate?.(1);": False,
    },
    "old_browser.js": {"var old = 1;": False, "const recent = 1;": True},
}
LINT = """
import { ESLint } from "eslint";
const linter = new ESLint();
const refused = {};
for (const [name, lines] of Object.entries(JSON.parse(process.argv[1]))) {
    const text = Object.keys(lines).join("\\n");
    const [{ messages }] = await linter.lintText(text, { filePath: `src/${name}` });
    const numbers = messages.map((message) => message.line);
    refused[name] = Object.fromEntries(
        Object.keys(lines).map((line, at) => [line, numbers.includes(at + 1)]),
    );
}
console.log(JSON.stringify(refused));
"""


def test_it_refuses_what_is_too_new_and_nothing_else():
    node = shutil.which("node", path=PATH)
    command = [node, "--input-type=module", "--eval", LINT, json.dumps(SAMPLES)]
    assert json.loads(subprocess.check_output(command, cwd=ROOT)) == SAMPLES


def test_the_player_and_the_manual_are_told_the_linters_versions():
    linter = (ROOT / "scripts/too_new.js").read_text("utf-8")
    oldest = re.findall(r'(safari|chrome|firefox): "([\d.]+)"', linter)
    assert len(oldest) == 3
    for name in ("src/owlsweeper/web/static/old_browser.js", "docs/guide/hosting.md"):
        text = (ROOT / name).read_text("utf-8").lower()
        assert all(f"{browser} {version}" in text for browser, version in oldest), name
