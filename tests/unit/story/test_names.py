import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from story.names import fold


@pytest.mark.parametrize(
    ("typed", "folded"),
    [("NÄCKEN", "nacken"), ("Na\u0308cken", "nacken"), (" Järn -\tGustaf\n", "jarn gustaf"), ("-", "")],
)
def test_fold(typed, folded):
    assert fold(typed) == folded


@seed(1870)
@settings(database=None, deadline=None)
@given(st.text())
def test_folding_again_changes_nothing(text):
    assert fold(fold(text)) == fold(text)


@seed(1870)
@settings(database=None, deadline=None)
@given(st.text("aåäoöeén -"))
def test_case_accents_and_hyphens_do_not_matter(name):
    assert fold(name.upper()) == " ".join(name.translate(str.maketrans("åäöé-", "aaoe ")).split())
