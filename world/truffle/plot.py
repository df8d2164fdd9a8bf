from world.base.plot import Plot


class Truffles(Plot):
    pass
