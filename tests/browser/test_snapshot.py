"""A snapshot that passes its checksum, and that Pyodide still cannot use."""

from tests.browser.hosted import WORKERS_MODULE, behind, reload
from tests.browser.priming import database_name, wait_for_snapshot

KEEP_ZEROS = f"""async (name) => {{
    const {{ keepSnapshot }} = await ({WORKERS_MODULE})("snapshot");
    await keepSnapshot(name, () => new ArrayBuffer(4 * new Int32Array(kept.value)[0]));
}}"""


def test_it_is_given_up_for_a_fresh_start_in_a_second_worker(visitor, site):
    page = visitor.visit(site, service_workers="block")
    wait_for_snapshot(page, site)
    page.evaluate(KEEP_ZEROS, database_name(site))
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    reload(page)
    behind(page).begin().clear()
    assert len(workers) == 2
