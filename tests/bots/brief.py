from dozen.bots.policy import Policy


class Brief(Policy):
    """Cuts the practice short, for a test that needs little skill."""

    def __init__(self, rules):
        super().__init__(rules)
        self.move_cost = 20
