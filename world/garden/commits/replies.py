"""The parts of GitHub's replies that are read. A commit's message is not among them."""

from datetime import datetime

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter


class Repository(BaseModel):
    private: bool


class Complaint(BaseModel):
    message: str = ""


class _Account(BaseModel):
    login: str | None = None


class _Signature(BaseModel):
    date: AwareDatetime | None = None


class _Git(BaseModel):
    author: _Signature | None = None


class _Parent(BaseModel):
    pass


class Listed(BaseModel):
    sha: str = Field(pattern="^[0-9A-Za-z]{1,64}$")
    commit: _Git
    author: _Account | None = None
    parents: list[_Parent] = []

    def is_by(self, login: str) -> bool:
        """GitHub was asked for this login's alone, so one that names no account is taken on its word."""
        return not (self.author and self.author.login) or self.author.login.lower() == login


LISTING = TypeAdapter(list[Listed])


def acts_in(listing: list[Listed], login: str, since: float) -> dict[str, datetime]:
    """GitHub's `since` goes by the committer's date, which a rebase renews."""
    theirs = (one for one in listing if len(one.parents) < 2 and one.is_by(login))
    dated = ((one.sha.lower(), one.commit.author and one.commit.author.date) for one in theirs)
    return {sha: at for sha, at in dated if at and at.timestamp() >= since}
