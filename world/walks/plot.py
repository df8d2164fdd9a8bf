from world.base.plot import Plot


class Watch(Plot):
    pass
