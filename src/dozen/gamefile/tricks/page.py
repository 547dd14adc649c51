"""A trick game's rules page, in Markdown."""

from dozen.engine import Setup, bits
from dozen.engine.text.log_entries import plural
from dozen.engine.text.prose import listed, plain_text
from dozen.gamefile.language import page
from dozen.gamefile.tricks import settings as say
from dozen.gamefile.tricks.design import TricksDesign
from dozen.rulebook.families.tricks import Contract, House

_PICTURED = 3
_FOLLOWING = {
    "free": "Everyone else plays any card.",
    "suit": "Follow the suit that was led if you can. Otherwise play any card.",
    "suit, else trump": "Follow the suit that was led if you can. If you can't, you must play a "
    "trump if you have one. Otherwise play any card.",
    "suit and beat": "Follow the suit that was led if you can{}. Among those cards, you must beat "
    "the winning card if you can. With none of them, play any card.",
}
_WAYS = {"left": "to the left", "right": "to the right", "across": "across", "none": "to nobody"}


def write_page(design: TricksDesign, setup: Setup, tag: str) -> str:
    house = design.house(setup.number("target"), setup.number("rounds"))
    sections = {
        "In short": [*_in_short(design, house), f"**Goal:** {_goal(house)}{tag}"],
        "You need": page.you_need(design),
        "The deal": _deal(design, house),
        "Passing cards": [_passing(house)] if house.passed else [],
        "Bidding": [_bidding(house, house.contract)] if house.contract else [],
        "A trick": _trick(design, house),
        "Scoring": [*_scoring(design, house), _ending(house) + tag],
    }
    return page.page_of(design, sections)


def _in_short(design: TricksDesign, house: House) -> list[str]:
    follow = "**Play any card.**" if house.following == "free" else "**Follow suit** if you can."
    lines = []
    if house.trumps != say.NO_TRUMPS:
        fixed = design.members("tricks.trump_suit")
        lines.append(f"{page.picture(design, fixed) if fixed else ''}{_trumps(design, house)}")
    if house.passed:
        lines.append(f"**Pass {plural(house.passed)}** before you play.")
    if house.contract:
        how = "exactly" if house.contract.exact else "at least"
        lines.append(f"**Bid** a number of tricks, and then take {how} that many.")
    if house.per_trick:
        lines.append(_each_trick(house))
    for line in design.values[:_PICTURED]:
        counts = "counts" if design.pack.is_one(line.cards) else "each count"
        lines.append(
            f"{page.picture(design, line.cards.members)}**{page.subject(design, line.cards)}** "
            f"{counts} {_points(line.says)} when taken."
        )
    return [
        f"{follow} {_winner(house)} takes the trick, and its player leads the next.",
        "\n".join(f"- {line}" for line in lines),
        "More cards have points, as listed below." if design.values[_PICTURED:] else "",
        "You play in two sides, and partners score together." if house.partners else "",
    ]


def _winner(house: House) -> str:
    if house.trumps == say.NO_TRUMPS:
        return "The highest card of the suit led"
    return "The highest trump, or else the highest card of the suit led,"


def _trumps(design: TricksDesign, house: House) -> str:
    if house.trumps == say.FIXED:
        return f"**{page.subject(design, design.named['tricks.trump_suit'])}** are trumps."
    if house.trumps == say.TURNED_UP:
        return "**Trumps** are the suit of a card turned up at the deal."
    return f"**Trumps** are named by the {'highest bidder' if house.contract else 'first player'}."


def _deal(design: TricksDesign, house: House) -> list[str]:
    if len(house.hands) > 1:
        dealing = page.hands_by_round(design)
    elif house.hands:
        dealing = f"Deal {plural(house.hands[0])} each. Any others are set aside unseen."
    elif all(len(design.deck.cards) % players == 0 for players in design.players):
        dealing = "Deal out all the cards."
    else:
        dealing = "Deal all the cards that go round evenly, and set any others aside unseen."
    trumps = {
        say.NO_TRUMPS: "There are no trumps.",
        say.FIXED: house.trumps == say.FIXED and _trumps(design, house),
        say.TURNED_UP: "Turn up the next card: its suit is trumps. If none is left, the dealer "
        "shows the last card dealt, and keeps it."
        + (" A card with no suit means no trumps." if design.deck.in_suit(-1) else ""),
        say.NAMED: "" if house.contract else "The dealer's left names the trump suit.",
    }[house.trumps]
    sides = "Sit in two sides, so that nobody is next to a partner. " if house.partners else ""
    return [sides + dealing, str(trumps)]


def _passing(house: House) -> str:
    ways = [_WAYS[way] for way in house.directions]
    words = f"Everyone chooses {plural(house.passed)} at the same time"
    if min(house.hands, default=house.passed) < house.passed:
        words += ", or all of a smaller hand"
    if len(ways) == 1:
        words += f", and passes {'it' if house.passed == 1 else 'them'} face down {ways[0]}."
    else:
        words += f". Round by round, pass {listed(ways, 'and then')}; then start again."
    return f"{words} You see what you were given only when everyone has chosen."


def _bidding(house: House, contract: Contract) -> str:
    words = ["From the dealer's left, each player bids once: the tricks that they expect to take."]
    if house.partners:
        words.append("Partners' bids are added up, and can't come to more than there are tricks.")
    if contract.hook:
        words.append("The dealer may not make all the bids add up to the number of tricks.")
    if house.trumps == say.NAMED:
        words.append("The highest bidder, or the first of equals, then names the trump suit.")
    return " ".join(words)


def _trick(design: TricksDesign, house: House) -> list[str]:
    def cards(key: str) -> str:
        return page.named(design, design.named[f"lead.{key}"], "or")

    lead = "The dealer's left leads the first trick."
    if house.first_card:
        first = cards("first")
        first = first if bits.count(house.first_card) == 1 else f"the lowest of {first}"
        lead = f"Whoever holds {first} leads it to the first trick."
        if house.hands or any(len(design.deck.cards) % count for count in design.players):
            lead += " If nobody does, the dealer's left leads."
    trumping = "" if house.trumps == say.NO_TRUMPS else ", or else play a trump"
    order = ", ".join(plain_text(rank.words) for rank in design.order or design.ranks)
    if not design.order and not design.deck.faces:
        order = ""
    bans = []
    if house.not_first_trick:
        bans.append(f"Don't play {cards('not_on_first_trick')} on the first trick.")
    if house.unbroken:
        breaker = cards("broken_by") if house.breakers else "one"
        bans.append(f"Don't lead {cards('not_until_broken')} until someone has played {breaker}.")
    suitless = "A card with no suit" if design.deck.faces else "A joker"
    return [
        f"{lead} Play goes to the left. {_FOLLOWING[house.following].format(trumping)}",
        f"{_winner(house)} takes the trick, and its player leads the next. "
        + (f"From low to high, the ranks are: {order}." if order else "Aces are high.")
        + " Of equal cards, the first wins."
        * (max(design.deck.copies) > 1 or bool(design.deck.faces)),
        f"{suitless} can be played in place of following, and beats every card that has a suit. "
        "If one is led, the next card with a suit sets the suit to follow."
        if design.deck.in_suit(-1)
        else "",
        " ".join([*bans, "A ban gives way if you have no other card to play."]) if bans else "",
    ]


def _each_trick(house: House) -> str:
    beyond = f" beyond the first {house.book}" if house.book else ""
    return f"**Each trick**{beyond} scores {_points(house.per_trick)}."


def _scoring(design: TricksDesign, house: House) -> list[str]:
    lines = [_each_trick(house)] if house.per_trick else []
    lines += _bid_scores(house.contract) if house.contract else []
    if house.values:
        lines.append("**Cards** in the tricks that you took score as in the table.")
    if house.moon:
        lines.append(
            "**Shooting the moon.** Take every card that counts more than 0, and you score none "
            "of them: everyone else scores them all."
        )
    return [
        "Partners count their tricks together, and share one score." if house.partners else "",
        "\n".join(f"- {line}" for line in lines),
        *(page.value_table(design, [("cards", -1, 0)]) if house.values else []),
    ]


def _bid_scores(contract: Contract) -> list[str]:
    def amounts(*parts: tuple[int, str]) -> str:
        return listed([f"{_points(n)}{what}" for n, what in parts if n], "plus") or "nothing"

    made = amounts(
        (contract.made, ""),
        (contract.per_bid, " for each trick bid"),
        (contract.per_extra, " for each extra trick"),
    )
    lost = amounts(
        (contract.failed_per_bid, " for each trick bid"),
        (contract.failed_per_trick_off, " for each trick that you are off"),
    )
    how = "exactly" if contract.exact else "at least"
    lines = [f"**Take {how} your bid**, and score {made}.", f"**Miss it**, and lose {lost}."]
    if contract.nil:
        lines.append(
            f"**Nil.** A player who bids 0 wins {_points(contract.nil)} by taking no trick, and "
            "otherwise loses as many."
        )
    if contract.bags:
        lines.append(
            f"**Bags.** Extra tricks add up from round to round, and every {contract.bags} of "
            f"them cost {_points(contract.bag_penalty)}."
        )
    return lines


def _goal(house: House) -> str:
    return f"Have the {'fewest' if house.low_wins else 'most'} points {_when(house)}."


def _when(house: House) -> str:
    ends = [f"when someone reaches {house.target}"] if house.target else []
    return listed(ends + [f"after {plural(house.rounds, 'round')}"] * bool(house.rounds), "or")


def _ending(house: House) -> str:
    contract = house.contract or Contract()
    losses = contract.failed_per_bid, contract.failed_per_trick_off, contract.nil, contract.bags
    can_fall = any(losses) or min((house.per_trick, *house.values)) < 0
    words = "" if house.rounds == 1 else "The deal passes left. "
    words += f"The game ends {_when(house)}"
    words += f", or when a score falls to -{house.target}." if house.target and can_fall else "."
    return f"{words} The {'lowest' if house.low_wins else 'highest'} score wins."


def _points(count: int) -> str:
    return f"{count} point{'' if abs(count) == 1 else 's'}"
