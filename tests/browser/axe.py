"""Running axe, the accessibility checker, on a felt."""

from axe_playwright_python.base import AXE_SCRIPT

_SERIOUS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


async def assert_nothing_is_serious(felt):
    if not await felt.page.evaluate("'axe' in window"):
        await felt.page.evaluate(AXE_SCRIPT)
    assert await felt.page.evaluate(_SERIOUS) == []
