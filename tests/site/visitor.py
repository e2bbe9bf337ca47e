"""Someone at the edition with no server, in Chromium."""

import json

from playwright.sync_api import expect

STARTING = 90_000
_SHOWN = "iframe:not(.coming)"
_INSIDE = f"document.querySelector('{_SHOWN}')?.contentWindow"
_ASK = """async (body, [path, options]) =>
    (await fetch(`/api/tables/${body.dataset.table}${path}`, options)).json()"""
_KEEP_REPLY = """() => {
    const ask = window.fetch;
    window.reply = null;
    window.fetch = async (address, options) => {
        if (options?.method !== "POST") return ask(address, options);
        window.fetch = ask;
        const answer = await ask(address, options);
        window.reply = await answer.clone().json();
        return answer;
    };
}"""
_OFFERED = """body => {
    body.querySelectorAll(".shield").forEach(each => each.remove());
    body.querySelectorAll(".dock .fold").forEach(each => each.open = true);
    return [...body.querySelectorAll(".front button[data-move]:not([aria-disabled=true])")]
        .filter(each => each.getClientRects().length).map(each => each.dataset.move);
}"""


class Visitor:
    """`tab` is the browser's, and `page` is Facedown's own page inside it."""

    def __init__(self, tab, address):
        self.tab, self.page, self.news = tab, tab.frame_locator(_SHOWN), tab.locator("#news")
        tab.context.set_default_timeout(STARTING)
        tab.goto(address)

    def ready(self):
        expect(self.news).to_be_hidden(timeout=STARTING)
        self.tab.wait_for_selector(_SHOWN)
        return self

    def reload(self):
        self.tab.reload()
        return self.ready()

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name).filter(visible=True).first.click()

    def start_solo(self):
        self.press("Play solo")
        self.page.locator(".dock.yours").wait_for()
        return self

    def state(self):
        """As the HTTP API gives it."""
        return self.page.locator("body").evaluate(_ASK, ["", {}])

    def post(self, path, /, **body):
        reply = self.page.locator("body").evaluate(
            _ASK, [f"/{path}", {"method": "POST", "body": json.dumps(body)}]
        )
        assert "error" not in reply, reply
        self.past(reply["seq"] - 1)

    def take_the_phone(self):
        """If the page asks for it to be passed on."""
        expect(self.page.locator("[data-follow]")).to_have_count(0)
        if self.page.locator(".passing button").is_visible():
            self.press("Pass the phone")
            self.press("I am")

    def seq(self):
        return int(self.page.locator("[data-seq]").get_attribute("data-seq"))

    def past(self, seq):
        self.tab.wait_for_function(
            f"seq => Number({_INSIDE}?.document.querySelector('[data-seq]')?.dataset.seq) > seq", arg=seq
        )

    def offered(self):
        return self.page.locator("body").evaluate(_OFFERED)

    def button_for(self, *kinds):
        offered = self.offered()
        kind = next(kind for kind in (*kinds, *offered) if kind in offered)
        return self.page.locator(f".front button[data-move={kind}]").filter(visible=True).last

    def move(self, *kinds):
        """Makes the first of these that is on offer, or else any. With none, it plays The Market."""
        self.tap(self.button_for(*(kinds or ("buy", "purchase", "decline", "take", "gather", "explore"))))

    def tap(self, button):
        """Waits for the tap's own step, since a bot's may come first."""
        self.page.locator("body").evaluate(_KEEP_REPLY)
        button.click()
        reply = self.tab.wait_for_function(f"{_INSIDE}?.reply").json_value()
        assert "error" not in reply, reply
        self.past(reply["seq"] - 1)

    def story(self):
        return self.page.locator(".story .lines").text_content()

    def save(self, name):
        """Presses a link or a button that saves a file."""
        with self.tab.expect_download() as saving:
            self.page.locator("a, button").filter(has_text=name, visible=True).first.click()
        return saving.value.path()

    def frame(self):
        return self.tab.locator(_SHOWN).element_handle().content_frame()
