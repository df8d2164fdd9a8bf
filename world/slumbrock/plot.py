from world.base.plot import Plot


class Giant(Plot):
    def tick(self) -> None:
        pass
