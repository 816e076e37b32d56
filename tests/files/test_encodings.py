"""A file is read as what it says it is, or refused."""

import pytest

from tests.support.command_line import wolfbot
from wolfbot.files.problems import BadInput
from wolfbot.files.reading import read_text

RUSSIAN, GERMAN = "name: Деревня\n", "name: Wölfe\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_utf_8_and_utf_16_load(tmp_path, encoding):
    (tmp_path / "a.yaml").write_bytes(RUSSIAN.encode(encoding))
    assert read_text(tmp_path / "a.yaml") == RUSSIAN


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((RUSSIAN, each) for each in ("cp1251", "koi8-r", "utf-16-le", "utf-16-be", "utf-32")),
        *((GERMAN, each) for each in ("cp1252", "mac-roman", "cp850")),
        ("name: 人狼\n", "shift-jis"),
    ],
)
def test_any_other_encoding_is_refused_with_advice(tmp_path, text, encoding):
    (tmp_path / "a.yaml").write_bytes(text.encode(encoding))
    with pytest.raises(BadInput, match=r"a\.yaml: .* Save it as UTF-8\."):
        read_text(tmp_path / "a.yaml")


def test_redirected_output_is_utf_8_whatever_the_locale(tmp_path):
    (tmp_path / "a.yaml").write_text("description: Деревня\nextends: pure\n", "utf-8")
    done = wolfbot("check", "a.yaml", cwd=tmp_path, PYTHONIOENCODING="cp1251")
    assert "Деревня" in done.stdout
