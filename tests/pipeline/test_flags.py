import pypdfium2
import pytest

import pnp

GAME = {"game.yaml": "rulebook: false\ncards: {deck: {back: back}}\ntokens: {coin: {shape: circle}}\n"}


@pytest.mark.parametrize("ink", ["low", "grey"])
@pytest.mark.parametrize("backs", ["duplex", "fold"])
def test_lengths_from_flags_go_with_each_ink(write, tmp_path, ink, backs):
    out = tmp_path / "kit"
    pnp.build(write(GAME), out, ink=ink, backs=backs, back_offset="1mm,-1mm", bleed="1mm", gap="2mm")
    assert len(pypdfium2.PdfDocument(out / "cards.pdf")) == (2 if backs == "duplex" else 1)


def test_a_bare_number_for_a_length_is_a_wrong_call(write):
    with pytest.raises(ValueError, match="has no unit"):
        pnp.check(write(GAME), bleed=3)
