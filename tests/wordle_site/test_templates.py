import pytest

from tools.check_templates import faults


@pytest.mark.parametrize(
    ("lengths", "passes"), [([160, 121], True), ([161, 120], False), ([121] * 3, False)]
)
def test_two_lines_in_a_hundred_may_be_long_and_none_very_long(tmp_path, lengths, passes):
    lines = ["x" * length for length in [*lengths, *[120] * (100 - len(lengths))]]
    (tmp_path / "page.html").write_text("\n".join(lines))
    assert (faults(tmp_path) == []) == passes
