"""What survives when a screen is drawn again, and which code a screen loads."""

from playwright.sync_api import expect

SCREEN = """async () => {
  const from = (path) => import(new URL(path, document.querySelector("script").src));
  const { h, kept, redraw } = await from("lib/dom.js");
  const { openDialog } = await from("lib/dialog.js");
  const state = { rows: ["a", "b", "c"], said: "", draws: 0 };
  const own = h("input", { "aria-label": "Kept" });
  window.change = (changes) => (Object.assign(state, changes), redraw());
  const oninput = ({ target }) => (state.said = target.value);
  openDialog("Test", () => [
    state.warning && h("div.warning", null, state.warning),
    h("details", null, h("summary", null, "More"), "Inside"),
    h("input", { "aria-label": "Said", value: state.said, oninput }),
    h("div.rows", null, state.rows.map((id) => h("input", { "data-key": id, "aria-label": id }))),
    h("div.own", null, kept(own)),
  ]);
}"""


def test_a_redraw_keeps_focus_typing_and_what_was_unfolded(server, page):
    page.goto(f"{server.url}/#passport")
    page.wait_for_selector("main")
    page.evaluate(SCREEN)
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Said").press_sequentially("Hello there")
    for label in ("Kept", "a", "c"):
        field = page.get_by_label(label, exact=True)
        field.fill(f"in {label}")
        for rows in ("cba", "bac", "ac"):
            page.evaluate("change", {"rows": list(rows), "warning": rows[2:]})
            expect(field).to_be_focused()
            expect(field).to_have_value(f"in {label}")
            order = "all => all.map((each) => each.dataset.key).join('')"
            assert page.locator(".rows input").evaluate_all(order) == rows
    expect(page.locator("dialog details")).to_have_attribute("open", "")
    expect(page.get_by_label("Said")).to_have_value("Hello there")
    page.evaluate("change", {"said": ""})
    expect(page.get_by_label("Said")).to_have_value("")


def test_the_lobby_loads_no_table_and_a_table_no_lobby(server, page):
    def loaded(folder):
        names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        return [name for name in names if f"/{folder}/" in name and name.endswith(".js")]

    page.goto(server.url)
    page.wait_for_selector(".tiles")
    assert loaded("lobby")
    assert loaded("session") == loaded("pad") == []
    page.goto(server.table("twelve", ["human"] * 2).link())
    page.wait_for_selector(".held")
    assert loaded("session")
    assert loaded("lobby") == loaded("replay") == []


def test_code_that_cannot_be_loaded_is_tried_once_more_and_then_said(server, visitors):
    page, tries = visitors.open(), []
    page.route("**/pad/pad.js", lambda route: (tries.append(1), route.abort()))
    page.goto(f"{server.url}/#pad")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    assert len(tries) == 2
    page.unroute("**/pad/pad.js")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("pad")
    visitors.forgive("net::ERR_", "dynamically imported")
