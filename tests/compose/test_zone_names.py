from pnp.compose.board.legend import key_entries
from pnp.compose.board.scene import Scene
from pnp.compose.board.zones import name_tags
from tests.kit import studio_of


def tag_on(write, keys):
    studio = studio_of(write({"game.yaml": f"tokens: {{men: {{}}}}\nboards: {{field: {{{keys}}}}}"}))
    board = studio.game.boards["field"]
    [(box, _)] = name_tags(studio, board, board.grid, 1.0)
    return box, board.grid


def test_a_zones_name_keeps_clear_of_the_set_up(write):
    board = "grid: {columns: 7, rows: 3}, zones: {camp: {cells: 'A2:G2'}}"
    box, grid = tag_on(write, f"{board}, setup: [{{token: men, cells: [B2, D2]}}]")
    assert box.x > 4 * grid.cell
    box, grid = tag_on(write, f"{board}, setup: [{{token: men, cells: 'A2:G2'}}]")
    assert 3 * grid.cell < box.centre[0] < 4 * grid.cell


def test_a_name_runs_upwards_only_in_a_zone_that_is_tall(write):
    grid = "grid: {shape: hex-pointy, columns: 5, rows: 5}"
    clump, _ = tag_on(write, f"{grid}, zones: {{camp: {{cells: [0301, 0202, 0302]}}}}")
    strip, _ = tag_on(write, f"{grid}, zones: {{camp: {{cells: '0301:0305'}}}}")
    assert clump.width > clump.height
    assert strip.width < strip.height


def test_the_legend_leaves_out_a_zone_that_is_only_a_name(write):
    zones = "{mill: {cells: A1}, ford: {cells: B2, role: objective}}"
    studio = studio_of(write({"game.yaml": f"boards: {{field: {{grid: {{columns: 3, rows: 3}}, zones: {zones}}}}}"}))
    assert [entry.name for entry in key_entries(Scene(studio, studio.game.boards["field"]))] == ["Ford"]
