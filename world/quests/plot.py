from world.base.plot import Plot


class Quests(Plot):
    pass
