"""The most crowded moments of a game, and what a screen then fails to show."""

import dozen

SCREENS = [(320, 568), (390, 664), (750, 342), (1366, 660)]
LONG_NAMES = "Ada Bartholomew Cy Dimitriana Eve Fay Gus Hal Ivy Josephine".split()  # noqa: SIM905

FAULTS = """async ([view, hidden]) => {
  // Where motion can't be turned off, cards slide to their places after a resize.
  do await new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)));
  while (document.getAnimations().some((each) => each instanceof CSSTransition));
  const faults = [];
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const blame = (why, each) => {
    const { x, y } = each.getBoundingClientRect();
    faults.push(`${why}, at ${x | 0} ${y | 0}: ${each.outerHTML.slice(0, 120)}`);
  };
  const shown = (selector) => all(selector).filter((each) => each.checkVisibility());
  const isHit = (each, across = 0.5, down = 0.5, by = each) => {
    const box = each.getBoundingClientRect();
    const [x, y] = [box.x + box.width * across, box.y + box.height * down];
    return by.contains(document.elementFromPoint(x, y));
  };

  const aimedAt = view.choices.map((choice) => choice.zone);
  let folded = 0;
  for (const zone of view.zones.filter(({ id }) => !hidden.includes(id) || aimedAt.includes(id))) {
    const element = document.querySelector(`.play [data-zone="${zone.id}"]`);
    if (zone.layout === "fan" || document.querySelector(".paper")) continue;
    if (element.hidden && zone.layout === "meld" && !aimedAt.includes(zone.id)) folded++;
    else if (!isHit(element)) blame("can't be tapped", element);
    else if (!all(".slot", element).every((slot) => isHit(slot, 0.25, 0.3, element)))
      blame("has a card out of sight", element);
  }
  if (folded !== Number(/\\d+/.exec(shown(".more-melds")[0]?.textContent) ?? 0))
    faults.push(`${folded} melds are folded away, and no button says so`);

  const own = view.zones.filter((zone) => zone.layout === "fan" && zone.owner === view.seat);
  if (shown(".held").length !== own.flatMap((zone) => zone.cards).length)
    faults.push("the hand is short");
  const buttons = ".more-melds, .controls button:not(.absent), .bar :is(a, button)";
  for (const each of shown(`.held, .plate, .chip, ${buttons}`)) {
    if (!isHit(each)) blame("can't be tapped", each);
    if (each.matches(".held") && each.offsetWidth < 24) blame("is too narrow", each);
  }
  for (const clock of all("[role=timer]")) {
    const edges = [[0.5, 0.05], [0.5, 0.95], [0.1, 0.5], [0.9, 0.5]];
    if (!edges.every((edge) => isHit(clock, ...edge))) blame("is cut off", clock);
  }
  for (const each of shown(".play, .rim, .hands, .prompt, .actions")) {
    const scrolls = each.scrollHeight > each.clientHeight + 2;
    const mayScroll = /auto|scroll/.test(getComputedStyle(each).overflowY);
    if (scrolls && mayScroll) blame("needs scrolling", each);
  }

  for (const each of shown(".play *")) {
    const hasWords = [...each.childNodes].some((node) => node.nodeValue?.trim());
    if (!hasWords || each.closest(".unseen, playing-card")) continue;
    const size = parseFloat(getComputedStyle(each).fontSize);
    if (size && size < 12) blame(`has ${size}px print`, each);
  }
  for (const face of shown(".play playing-card > svg")) {
    const sizes = all("text", face).map((text) => text.getAttribute("font-size"));
    const index = (Math.max(...sizes) * face.clientWidth) / 100;
    if (index < 12 && face.parentNode.dataset.name !== "JOKER")
      blame(`has a ${index}px index`, face.parentNode);
  }
  const labels = all(".play [aria-label]").map((each) => each.ariaLabel);
  const said = `${document.querySelector(".play").innerText} ${labels}`;
  const jargon = /\\b((10|[2-9AJQK])[CDHS]|([mM]eld|[pP]ile|[sS]eat) 0|\\w+_\\w+)\\b|[{}]/;
  if (jargon.test(said)) faults.push(`says ${jargon.exec(said)[0]}`);
  return faults;
}"""


def faults(page, view):
    """What a player with this view can't see, read or tap, at the page's present size."""
    dresses = [game.look.zones for game in dozen.games() if game.id == view["game"]]
    hidden = [zone for each in dresses for zone, dress in each.items() if dress == "hidden"]
    return page.evaluate(FAULTS, [view, hidden])


def felt_load(view):
    zones = [zone for zone in view["zones"] if zone["layout"] != "fan"]
    laid = sum(zone["size"] for zone in zones if zone["layout"] != "stack")
    aimed_at = {choice["zone"] for choice in view["choices"]}
    return laid + 3 * len(zones) + 2 * len(view["values"]) + len(aimed_at)


def hand_load(view):
    own = [zone for zone in view["zones"] if zone["owner"] == view["seat"]]
    return sum(zone["size"] for zone in own if zone["layout"] == "fan")


def crowded(game, players, within=260, seed=1, **options):
    """The moments of a bots' game with the most on the felt, and with the most in the hand."""
    state = dozen.new(game, players=players, options=options, seed=seed)
    bot, best = dozen.bot("smart", seed=seed), {}
    while not state.is_over and state.moves_made <= within:
        view = state.view(state.to_move)
        shown = view.to_dict()
        felt, hand = felt_load(shown), hand_load(shown)
        for kind, load in (("felt", (felt, hand)), ("hand", (hand, felt))):
            if kind not in best or load >= best[kind][0]:
                best[kind] = load, state.clone()
        if shown["owes_call"] is None:
            state.play(bot.choose(view))
        else:  # a table would hold up each catch, to give a person time to call
            state.play("call", seat=shown["owes_call"])
    return list({state.moves_made: state for _, state in best.values()}.values())
