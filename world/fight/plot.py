from world.base.plot import Plot


class Fights(Plot):
    pass
