import pytest

from plates import painter
from plates.album import Album
from story.loader import load_story


@pytest.fixture(scope="session")
def story():
    return load_story(None)


@pytest.fixture
def album(tmp_path):
    return Album(tmp_path / "pictures")


@pytest.fixture
def lamp(story):
    return story.rooms["lamp"]


@pytest.fixture
def lars(story):
    return story.cast["lars"]


@pytest.fixture
def waits(monkeypatch):
    """The pauses between tries, noted instead of slept."""
    noted = []

    async def note(seconds):
        noted.append(seconds)

    monkeypatch.setattr(painter, "pause", note)
    return noted
