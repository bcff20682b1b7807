"""One player's felt, as a test uses it."""

from playwright.async_api import expect

_RECORD_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`));
"""


class Felt:
    """It acts by touch on a phone, and by mouse on a desktop."""

    def __init__(self, page, *, by_touch):
        self.page, self._by_touch = page, by_touch
        self.balance, self.call = page.locator("#balance"), page.locator(".call")
        self.notice, self.preview = page.get_by_role("alert"), page.get_by_role("tooltip")
        self.receipt, self.sheet = page.locator(".receipt .bets > *"), page.get_by_role("dialog")
        self.problems = []
        """Errors on its console, and requests to other hosts."""

    async def watch_for_problems(self, origin):
        def check_host(request):
            if not request.url.replace("ws:", "http:", 1).startswith(f"{origin}/"):
                self.problems.append(f"A request to {request.url}")

        self.page.on("request", check_host)
        self.page.on("websocket", check_host)
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        await self.page.add_init_script(_RECORD_VIOLATIONS)

    def forgive(self, words):
        """Forget the problems that the test has caused."""
        self.problems[:] = [problem for problem in self.problems if words not in problem]

    def spot(self, bet):
        return self.page.locator(f'.spot[data-bet="{bet}"]')

    def button(self, name):
        """One that is not on the board, whose hundreds of names are slow to search."""
        return self.page.locator("header, .controls, dialog").get_by_role("button", name=name, exact=True)

    async def tap(self, target):
        await (target.tap() if self._by_touch else target.click())

    async def press(self, name):
        """It waits until the button can be used."""
        await self.tap(self.button(name))

    async def drop(self, *bets):
        for bet in bets:
            await self.tap(self.spot(bet))

    async def change(self, bet, choice):
        await self.open_stack(bet)
        await self.press(choice)

    async def open_stack(self, bet):
        await self.tap(self.page.locator(f'[data-bet="{bet}"][data-opens]').last)

    async def shows(self, bet, chips=None):
        """Wait until a spot's accessible name is its bet, and then these words."""
        await expect(self.spot(bet)).to_have_accessible_name(f"{bet}, {chips}" if chips else bet)

    async def holds(self, chip):
        await expect(self.button(f"Chip of {chip}")).to_have_attribute("aria-pressed", "true")

    async def has(self, chips):
        await expect(self.balance).to_have_text(f"{chips:,} chips")

    async def assert_it_fits(self):
        """With no sideways scroll, and nothing to press that is cut off at an edge. The rack scrolls."""
        width, height = self.page.viewport_size.values()
        assert await self.page.evaluate("document.documentElement.scrollWidth") <= width
        outside = """(buttons, [width, height]) => buttons.filter((button) => {
            const box = button.getBoundingClientRect();
            return box.left < 0 || box.top < 0 || box.right > width || box.bottom > height;
        }).map((button) => button.ariaLabel ?? button.textContent)"""
        assert (
            await self.page.locator("button:not(.rack *), .rack").evaluate_all(outside, [width, height]) == []
        )
