"""A trick game's rules page, in Markdown."""

from dozen.engine import Setup, bits
from dozen.engine.words import capital, commas, fill, say, say_as, say_n, sentences
from dozen.gamefile.language import page
from dozen.gamefile.tricks import settings
from dozen.gamefile.tricks.design import TricksDesign
from dozen.gamefile.tricks.scoring_page import each_trick, ending, scoring
from dozen.rulebook.families.phrases import n_points, points_goal
from dozen.rulebook.families.tricks import Contract, House

_PICTURED = 3
_FOLLOWING = {
    "free": say("Everyone else plays any card."),
    "suit": say("Follow the suit that was led if you can. Otherwise play any card."),
    "suit, else trump": say(
        "Follow the suit that was led if you can. If you can't, you must play a trump "
        "if you have one. Otherwise play any card."
    ),
}
_WAYS = {
    "left": say_as("passing cards", "to the left"),
    "right": say_as("passing cards", "to the right"),
    "across": say_as("passing cards", "across"),
    "none": say_as("passing cards", "to nobody"),
}


def write_page(design: TricksDesign, setup: Setup, tag: str) -> str:
    house = design.house(setup.number("target"), setup.number("rounds"))
    goal = points_goal(house.low_wins, house.target, house.rounds)
    sections = {
        page.IN_SHORT: [*_in_short(design, house), page.goal(goal, tag)],
        page.YOU_NEED: page.you_need(design),
        page.THE_DEAL: [_deal(design, house), _choosing_trumps(design, house)],
        say_as("heading", "Passing cards"): [_passing(house)] if house.passed else [],
        say_as("heading", "Bidding"): [_bidding(house, house.contract)] if house.contract else [],
        say_as("heading", "A trick"): _trick(design, house),
        page.SCORING: [*scoring(design, house), page.glued(ending(house), tag)],
    }
    return page.page_of(design, sections)


def _in_short(design: TricksDesign, house: House) -> list[str]:
    is_free = house.following == "free"
    follow = say("**Play any card.**") if is_free else say("**Follow suit** if you can.")
    lines = []
    if house.trumps != settings.NO_TRUMPS:
        fixed = design.members("tricks.trump_suit")
        lines.append(
            page.glued(page.picture(design, fixed) if fixed else "", _trumps(design, house))
        )
    if house.passed:
        lines.append(
            say_n(
                "**Pass {n} card** before you play.",
                "**Pass {n} cards** before you play.",
                n=house.passed,
            )
        )
    if house.contract and house.contract.exact:
        lines.append(say("**Bid** a number of tricks, and then take exactly that many."))
    elif house.contract:
        lines.append(say("**Bid** a number of tricks, and then take at least that many."))
    if house.per_trick:
        lines.append(each_trick(house))
    for line in design.values[:_PICTURED]:
        if design.pack.is_one(line.cards):
            words = say("**{cards}** counts {points} when taken.")
        else:
            words = say("**{cards}** each count {points} when taken.")
        words = fill(words, cards=page.subject(line.cards), points=n_points(line.says))
        lines.append(page.glued(page.picture(design, line.cards.members), words))
    return [
        sentences(follow, _winner(house)),
        page.bullets(lines),
        say("More cards have points, as listed below.") if design.values[_PICTURED:] else "",
        say("You play in two sides, and partners score together.") if house.partners else "",
    ]


def _winner(house: House) -> str:
    if house.trumps == settings.NO_TRUMPS:
        return say(
            "The highest card of the suit led takes the trick, and its player leads the next."
        )
    return say(
        "The highest trump, or else the highest card of the suit led, takes the trick, "
        "and its player leads the next."
    )


def _trumps(design: TricksDesign, house: House) -> str:
    if house.trumps == settings.FIXED:
        return say("**{suit}** are trumps.", suit=page.subject(design.named["tricks.trump_suit"]))
    if house.trumps == settings.TURNED_UP:
        return say("**Trumps** are the suit of a card turned up at the deal.")
    if house.contract:
        return say("**Trumps** are named by the highest bidder.")
    return say("**Trumps** are named by the first player.")


def _deal(design: TricksDesign, house: House) -> str:
    if len(house.hands) > 1:
        dealing = page.hands_by_round(design)
    elif house.hands:
        each = say_n("Deal {n} card each.", "Deal {n} cards each.", n=house.hands[0])
        dealing = sentences(each, say("Any others are set aside unseen."))
    elif all(len(design.deck.cards) % players == 0 for players in design.players):
        dealing = say("Deal out all the cards.")
    else:
        dealing = say("Deal all the cards that go round evenly, and set any others aside unseen.")
    sides = say("Sit in two sides, so that nobody is next to a partner.") if house.partners else ""
    return sentences(sides, dealing)


def _choosing_trumps(design: TricksDesign, house: House) -> str:
    if house.trumps == settings.NO_TRUMPS:
        return say("There are no trumps.")
    if house.trumps == settings.FIXED:
        return _trumps(design, house)
    if house.trumps == settings.NAMED:
        return "" if house.contract else say("The dealer's left names the trump suit.")
    return sentences(
        say(
            "Turn up the next card: its suit is trumps. If none is left, the dealer shows "
            "the last card dealt, and keeps it."
        ),
        say("A card with no suit means no trumps.") if design.deck.in_suit(-1) else "",
    )


def _passing(house: House) -> str:
    ways = [_WAYS[way] for way in house.directions]
    if min(house.hands, default=house.passed) < house.passed:
        choosing = say_n(
            "Everyone chooses {n} card at the same time, or all of a smaller hand.",
            "Everyone chooses {n} cards at the same time, or all of a smaller hand.",
        )
    else:
        choosing = say_n(
            "Everyone chooses {n} card at the same time.",
            "Everyone chooses {n} cards at the same time.",
        )
    if len(ways) == 1:
        passing = say_n(
            "Pass it face down {way}.", "Pass them face down {way}.", n=house.passed, way=ways[0]
        )
    else:
        passing = say(
            "Round by round, pass {ways} and then {last}; then start again.",
            ways=commas(ways[:-1]),
            last=ways[-1],
        )
    seeing = say("You see what you were given only when everyone has chosen.")
    return sentences(fill(choosing, n=house.passed), passing, seeing)


def _bidding(house: House, contract: Contract) -> str:
    words = [
        say("From the dealer's left, each player bids once: the tricks that they expect to take.")
    ]
    if house.partners:
        words.append(
            say("Partners' bids are added up, and can't come to more than there are tricks.")
        )
    if contract.hook:
        words.append(say("The dealer may not make all the bids add up to the number of tricks."))
    if house.trumps == settings.NAMED:
        words.append(say("The highest bidder, or the first of equals, then names the trump suit."))
    return sentences(*words)


def _trick(design: TricksDesign, house: House) -> list[str]:
    ranking = say("Aces are high.")
    if design.order or design.deck.faces:
        order = commas(page.named(rank) for rank in design.order or design.ranks)
        ranking = say("From low to high, the ranks are: {ranks}.", ranks=order)
    has_equals = max(design.deck.copies) > 1 or design.deck.faces
    equals = say("Of equal cards, the first wins.") if has_equals else ""
    return [
        sentences(_first_lead(design, house), say("Play goes to the left."), _following(house)),
        sentences(_winner(house), ranking, equals),
        _suitless(design) if design.deck.in_suit(-1) else "",
        _bans(design, house),
    ]


def _first_lead(design: TricksDesign, house: House) -> str:
    if not house.first_card:
        return say("The dealer's left leads the first trick.")
    if bits.count(house.first_card) == 1:
        words = say("Whoever holds {cards} leads it to the first trick.")
    else:
        words = say("Whoever holds the lowest of {cards} leads it to the first trick.")
    may_be_undealt = house.hands or any(len(design.deck.cards) % count for count in design.players)
    otherwise = say("If nobody does, the dealer's left leads.") if may_be_undealt else ""
    return sentences(fill(words, cards=page.any_of(design.named["lead.first"])), otherwise)


def _following(house: House) -> str:
    if house.following in _FOLLOWING:
        return _FOLLOWING[house.following]
    if house.trumps == settings.NO_TRUMPS:
        follow = say("Follow the suit that was led if you can.")
    else:
        follow = say("Follow the suit that was led if you can, or else play a trump.")
    return sentences(
        follow,
        say(
            "Among those cards, you must beat the winning card if you can. With none of "
            "them, play any card."
        ),
    )


def _suitless(design: TricksDesign) -> str:
    return say(
        "{card} can be played in place of following, and beats every card that has a "
        "suit. If one is led, the next card with a suit sets the suit to follow.",
        card=capital(say("a card with no suit") if design.deck.faces else say("a joker")),
    )


def _bans(design: TricksDesign, house: House) -> str:
    barred, unbroken, breakers = (
        page.any_of(design.named[f"lead.{key}"])
        for key in ("not_on_first_trick", "not_until_broken", "broken_by")
    )
    bans = []
    if house.not_first_trick:
        bans.append(say("Don't play {cards} on the first trick.", cards=barred))
    if house.unbroken and house.breakers:
        words = say("Don't lead {cards} until someone has played {others}.")
        bans.append(fill(words, cards=unbroken, others=breakers))
    elif house.unbroken:
        bans.append(say("Don't lead {cards} until someone has played one.", cards=unbroken))
    giving_way = say("A ban gives way if you have no other card to play.")
    return sentences(*bans, giving_way) if bans else ""
