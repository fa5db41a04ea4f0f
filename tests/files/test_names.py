import pytest

from nonoprint.files.names import family_of, numbered, safe_stem


@pytest.mark.parametrize(
    ("seed", "stem"),
    [("../a/b", "a-b"), ("🎉", "puzzle"), ("-o", "o"), ("con", "puzzle-con"), ("zoë 7", "zoë-7")],
)
def test_safe_names(seed, stem):
    assert safe_stem(seed) == stem


def test_a_family_is_an_unbroken_run_and_its_key(tmp_path):
    ours = [*numbered("p.svg", 3), "p-answers.svg", *numbered("p.svg", 100)[:2]]
    for name in [*ours, "p-12.svg", "p-01.png", "q-01.svg"]:
        (tmp_path / name).touch()
    assert {path.name for path in family_of(str(tmp_path / "p.svg"), True)} == set(ours)
    assert [path.name for path in family_of(str(tmp_path / "p.svg"), False)] == ["p-answers.svg"]
