from story.shapes import Authored


class Slumbrock(Authored):
    pass
