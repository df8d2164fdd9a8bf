from story.shapes import Authored


class Garden(Authored):
    pass
