import pnp
from tests.documents import text_of


def test_a_standee_shows_its_badge_on_both_panels(write, tmp_path):
    game = "rulebook: false\nsides: [Red]\ntokens: {men: {look: standee, per_side: true, fields: {badge: 17}}}"
    built = pnp.build(write({"game.yaml": game}), out=tmp_path / "out")
    assert text_of(built.out / "tokens.pdf")[0].count("17") == 2


def test_a_standees_badge_may_be_0(write, tmp_path):
    game = "rulebook: false\ntokens: {men: {look: standee, fields: {badge: 0}}}"
    built = pnp.build(write({"game.yaml": game}), out=tmp_path / "out")
    assert text_of(built.out / "tokens.pdf")[0].split().count("0") == 2
