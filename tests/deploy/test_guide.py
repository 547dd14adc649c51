"""The page that Dozen serves is the guide in docs/. Run this file to write it again."""

from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "src/dozen/page/friends/index.html"
FRAME = """<!doctype html>
<!-- Written from docs/playing/friends.md by tests/deploy/test_guide.py. -->
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Friends in another town · Dozen</title>
<link rel="icon" href="../art/logo.svg">
<link rel="stylesheet" href="../css/base.css">
<link rel="stylesheet" href="guide.css">
<main class="prose">
{}</main>
</html>
"""


def page():
    guide = (ROOT / "docs/playing/friends.md").read_text("utf-8")
    return FRAME.format(MarkdownIt().enable("table").render(guide))


def test_the_served_guide_is_the_written_one():
    assert PAGE.read_text("utf-8") == page(), f"Run: python {__file__}"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
