from story.shapes import Authored


class Walks(Authored):
    pass
