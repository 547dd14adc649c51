"""What can be wrong with a translation, short of its meaning."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from jinja2 import Environment, TemplateSyntaxError, nodes
from markdown_it import MarkdownIt

from dozen.engine.words.language import FORM, PLACE
from dozen.locale.catalogues import read
from dozen.locale.passages import JINJA
from dozen.locale.shelf import PAGE, RULES

_MARKDOWN = MarkdownIt()
_PLACE = r"\{\w*(?::\w+)?\}"
_CHOICE = re.compile(r"\{[\w,]+\|[^{}|]*\|[^{}|]*\}")
# Pictures, what to type, a lesson's seats, and what makes a line a heading or a list's item.
_MARKUP = re.compile(r"\[\[.*?\]\]|`[^`]*`|(?<=\{)\d+(?=[|}])|^(?:#+|-|\d+\.) ", re.MULTILINE)


def faults(folder: Path, english: dict[str, Catalog]) -> Iterator[str]:
    """One line for each, with its file and line."""
    catalogues = {name: read(folder / f"{name}.po") for name in english}
    said = [text for each in catalogues.values() for entry in each for text in _texts(entry.string)]
    forms = {form for text in said for form in FORM.findall(text)}
    for name, catalogue in catalogues.items():
        file, template = folder / f"{name}.po", english[name]
        if catalogue.plural_forms != next(iter(catalogues.values())).plural_forms:
            yield f"{file}: its Plural-Forms differ from those of the other files."
        for wanted in template:
            if wanted.id and catalogue.get(wanted.id, wanted.context) is None:
                yield f"{file}: it lacks this new or changed English: {_texts(wanted.id)[0]!r}"
        for entry in [*list(catalogue)[1:], *catalogue.obsolete.values()]:
            source = template.get(entry.id, entry.context)
            if source is None or _texts(source.id) != _texts(entry.id):
                fault = "the English is no longer this"
            else:
                fault = fault_in(name, entry, catalogue.num_plurals, forms)
            if fault:
                yield f"{file}:{entry.lineno}: {fault}: {_texts(entry.id)[0]!r}"


def fault_in(name: str, entry: Message, plurals: int, forms: set[str]) -> str:
    """`forms` are the names of those that the language's translations list."""
    english, texts = _texts(entry.id), _texts(entry.string)
    if entry.fuzzy:
        return "it is fuzzy, so check it against the English"
    if not any(texts):
        return "it is not translated"
    if not all(texts) or len(texts) != (plurals if entry.pluralizable else 1):
        return f"it needs {plurals} plural forms"
    for text in texts:
        for each in [text] if name == PAGE else FORM.split(text)[::2]:
            if name == RULES:
                fault = _in_jinja(english[0], each, plurals) or _in_braces("", _bare(each), forms)
            elif name == PAGE and (FORM.search(each) or re.search(r"\{\w+[|:]", each)):
                fault = "the page has no forms and no choices"
            else:
                fault = _in_braces(" ".join(english), each, forms, entry.pluralizable)
            if fault := fault or _in_markup(english[-1], each):
                return fault
    return ""


def _in_braces(english: str, text: str, forms: set[str], is_counted: bool = False) -> str:
    wanted, found = ({place[0] for place in PLACE.findall(each)} for each in (english, text))
    if differing := (wanted ^ found) - ({"n"} if is_counted else set()):
        return f"its placeholders differ from the English in {{{min(differing)}}}"
    if unknown := {place[1] for place in PLACE.findall(text)} - {"", *forms}:
        return f"no translation lists the form ~{min(unknown)}:"
    rest, count = re.sub(_PLACE, "", text), 1
    while count:
        rest, count = _CHOICE.subn("", rest)
    if re.search("[{}]", rest) and not re.search("[{}]", re.sub(_PLACE, "", english)):
        return "it has a stray bracket, or a choice that is not {seat|you|anyone else}"
    return ""


def _in_markup(english: str, text: str) -> str:
    wanted, found = (_marks(each) for each in (english, text))
    if differing := (wanted - found) | (found - wanted):
        return f"its markup differs from the English in {min(differing)!r}"
    if "**" in text and "**" in _MARKDOWN.renderInline(re.sub(JINJA, "x", text, flags=re.DOTALL)):
        return "a ** does not close. Put any punctuation outside it"
    return ""


def _marks(text: str) -> Counter[str]:
    cells = [
        f"a row with {row.count('|')} bars" for row in _bare(text).split("\n") if row[:1] == "|"
    ]
    return Counter([*set(_MARKUP.findall(text)), *cells])


def _in_jinja(english: str, text: str, plurals: int) -> str:
    """A translation may reword, reorder and add conditions, but not lose one or reach further."""
    try:
        before, after = (Environment().parse(each) for each in (english, text))
    except TemplateSyntaxError as error:
        return f"its Jinja is broken ({error.message})"
    if differing := (_names(before) ^ _names(after)) - {"count"}:
        return f"its Jinja differs from the English in {min(differing)}"
    if _conditions(before) - _conditions(after):
        return "its Jinja has lost a condition or a number of the English"
    counts = [call for call in after.find_all(nodes.Call) if _called(call) == "count"]
    if any(len(call.args) != 1 + plurals or plurals == 1 for call in counts):
        return "count() needs a word for each plural form. With only one form, write the word out"
    return ""


def _names(tree: nodes.Template) -> set[str]:
    calls = [call for call in tree.find_all(nodes.Call) if _called(call) == "house"]
    return {
        *[name.name for name in tree.find_all(nodes.Name)],
        *[f".{attribute.attr}" for attribute in tree.find_all(nodes.Getattr)],
        *[f"house({each.as_const()!r})" for call in calls for each in call.find_all(nodes.Const)],
    }


def _conditions(tree: nodes.Template) -> set[str]:
    tests = [node.test for node in tree.find_all(nodes.If)]
    tests += [node.test for node in tree.find_all(nodes.CondExpr)]
    numbers = [each for each in tree.find_all(nodes.Const) if isinstance(each.value, int)]
    return set(map(repr, [*tests, *numbers]))


def _called(call: nodes.Call) -> str:
    return call.node.name if isinstance(call.node, nodes.Name) else ""


def _bare(text: str) -> str:
    return re.sub(JINJA, "", text, flags=re.DOTALL)


def _texts(value: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else list(value or [""])
