import pytest

from nonoprint.files.reading import decode_text, read_bytes
from nonoprint.model.errors import InputError


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert decode_text("Zoë ©\r\nb\rc\n".encode(encoding)) == "Zoë ©\nb\nc\n"


def test_a_file_past_its_limit_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(bytes(2001))
    with pytest.raises(InputError, match="larger than the limit of 2 kB"):
        read_bytes(tmp_path / "big", 2000)
