"""Other people's browsers and names."""

import base64

from browser.playing import settle, zone

LIGHTNESS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const greens = canvas.getImageData(0, 0, picture.width, picture.height).data
    .filter((_, index) => index % 4 === 1);
  return greens.sort()[Math.floor(greens.length * 0.75)];
}"""

LEFT_EDGES = """async ([name, words]) => {
  const { Names } = await import(new URL("lib/words.js", document.scripts[0].src));
  const line = document.body.appendChild(document.createElement("p"));
  line.append(new Names([name], null).fill(words));
  return [name[0], "2"].map((letter) => {
    const [range, at] = [new Range(), line.textContent.indexOf(letter)];
    range.setStart(line.firstChild, at);
    range.setEnd(line.firstChild, at + 1);
    return range.getBoundingClientRect().x;
  });
}"""


def test_cards_stay_light_when_the_browser_forces_dark(server, visitors):
    page = visitors.open(server.table("one-left", ["human"] * 2).link(), color_scheme="dark")
    settle(page)
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    try:
        for theme in ("system", "light", "dark"):
            page.evaluate("theme => (document.documentElement.dataset.theme = theme)", theme)
            png = zone(page, "pile").locator("playing-card").last.screenshot()
            assert page.evaluate(LIGHTNESS, base64.b64encode(png).decode()) > 180, theme
    finally:
        tools.send("Emulation.setAutoDarkModeOverride", {})
        tools.detach()


def test_names_keep_their_emoji_whole_and_leave_numbers_alone(server, page):
    names = ["\U0001f1e7\U0001f1f7", "\U0001f469\u200d\U0001f680"]
    page.goto(server.table("twelve", ["human"] * 2, names).url)
    settle(page)
    assert set(page.locator(".avatar").all_inner_texts()) == set(names)
    for name in ("\u05d0\u05d1\u05d2", "\u0639\u0644\u064a"):
        at_name, at_number = page.evaluate(LEFT_EDGES, [name, "It sent {0} 2 cards."])
        assert at_name < at_number
