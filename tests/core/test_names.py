import pytest

from app.core.names import BadName, tidy


def test_a_name_may_reach_each_limit_but_not_pass_it():
    kiss = "👩🏽\u200d❤️\u200d💋\u200d👨🏻"  # ten code points
    for name in ("x" * 24, "x" + "\u0301" * 4, kiss):
        assert tidy(name) == name
    with pytest.raises(BadName, match=r"up to 24 characters; that has 25\."):
        tidy("x" * 25)
    with pytest.raises(BadName, match="too many marks"):
        tidy("x" + "\u0301" * 5)
