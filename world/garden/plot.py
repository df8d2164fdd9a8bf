from world.base.plot import Plot


class Gardens(Plot):
    def tick(self) -> None:
        pass
