from textwrap import dedent, indent

import pytest

from pnp.model.length import MM
from tests.kit import game_of


@pytest.fixture
def read(write):
    """The board's own lines start at line 4."""

    def read(body, **files):
        text = "sides: [Red, Blue]\nboards:\n  field:\n" + indent(dedent(body).strip("\n"), "    ") + "\n"
        game, findings = game_of(write({"game.yaml": text, **{n.replace("_", "."): t for n, t in files.items()}}))
        return game.boards.get("field"), [(found.code, found.file, found.line) for found in findings]

    return read


def test_a_map_gives_the_grid_its_size_and_each_cell_its_terrain(read):
    board, found = read("terrain: {w: {name: Woods}}\nmap: |\n  . w .\n   w . .")
    assert (board.columns, board.rows, board.grid.cell, found) == (3, 2, 19 * MM, [])
    assert {cell: kind.name for cell, kind in board.ground.items()} == {(1, 0): "Woods", (0, 1): "Woods"}


def test_signs_may_be_words(read):
    board, found = read("terrain: {sea: {}, hill: {}}\nmap: |\n  sea hill\n  sea sea")
    assert (board.ground[1, 0].name, board.columns, found) == ("Hill", 2, [])


def test_with_no_map_the_first_terrain_fills_the_board(read):
    board, _ = read("grid: {columns: 2, rows: 1}\nterrain: {rock: {cells: B1}, grass: {}}")
    assert [board.ground[column, 0].name for column in (0, 1)] == ["Grass", "Rock"]


@pytest.mark.parametrize(
    ("body", "code", "line"),
    [
        ("map: |\n  ...\n  ..\n  ...", "ragged-map", 6),
        ("grid: {columns: 2, rows: 1}\nmap: |\n  ..\n  ..", "ragged-map", 7),
        ("grid: {columns: 3}\nmap: |\n  ..\n  ..", "ragged-map", 6),
        ("map: |\n  ..\n  ..\nheights: |\n  01\n  0", "ragged-map", 9),
        ("map: |\n  ..\n\n  .x\n  xx", "unknown-terrain", 7),
        ("heights: |\n  01\n  0x", "bad-value", 6),
        ("grid: {columns: 2, rows: 2}\nzones:\n  a:\n    cells:\n      - A1\n      - A1:C1", "off-board", 9),
        ("grid: {columns: 2, rows: 2, shape: hex-flat}\nroads: [{through: [0101, 0103]}]", "off-board", 5),
        ("grid: {columns: 2, rows: 2}\nwalls: [{edges: A1 NE}]", "bad-value", 5),
        ("grid: {columns: 2, rows: 2}\nwalls: [{edges: A1/B2}]", "bad-value", 5),
        ("grid: {columns: 2, rows: 2}\nzones: {a: {cells: A1, side: Green}}", "unknown-reference", 5),
        ("grid: {columns: 501, rows: 2}", "limit-exceeded", 4),
        ("grid: {columns: 500, rows: 500}\nzones: {a: {cells: [&a 'A1:SF500', *a, *a, *a, *a]}}", "limit-exceeded", 5),
        ("grid: {columns: 0, rows: 2}", "bad-value", 4),
        ("grid: {columns: 2, rows: 2, cell: 0mm}", "bad-value", 4),
        ("grid: {columns: 2}", "missing-value", 4),
        ("label: Field", "missing-value", 3),
        ("map: field.txt", "missing-file", 4),
        ("size: 100mm\nslots: [{x: 50mm, y: 0mm}]", "off-board", 5),
        ("size: 100mm\ntracks: [{x: 0mm, y: 0mm, numbers: 1-999999999}]", "limit-exceeded", 5),
        ("size: 100mm\nspaces: {a: {x: 50mm, y: 50mm, links: b}}", "unknown-reference", 5),
    ],
)
def test_a_fault_is_found_once_at_its_own_line(read, body, code, line):
    assert read(body)[1] == [(code, "game.yaml", line)]


def test_a_fault_in_a_map_file_is_found_in_that_file(read):
    _, found = read("map: field.txt", field_txt="...\n.?.\n..\n")
    assert sorted(found) == [("ragged-map", "field.txt", 3), ("unknown-terrain", "field.txt", 2)]


def test_the_last_cell_of_the_largest_board_is_on_it(read):
    board, found = read("grid: {columns: 500, rows: 500}\nzones: {corner: {cells: SF500}}")
    assert (board.zones["corner"].cells, found) == (((499, 499),), [])


@pytest.mark.parametrize("edges", ["['A1:C1 S']", "[A1/A2, B2 north, C1 S]", "A1 S to C2 N"])
def test_edges_can_be_written_in_several_ways(read, edges):
    board, _ = read(f"grid: {{columns: 3, rows: 2}}\nwalls: [{{edges: {edges}}}]")
    assert board.lines[0].edges == tuple(((column, 0), (column, 1)) for column in range(3))


def test_heights_may_have_several_digits(read):
    assert read("heights: |\n  10 -2")[0].heights == {(0, 0): 10, (1, 0): -2}


def test_terrains_that_are_alike_in_grey_get_different_patterns(read):
    board, _ = read("""
        grid: {columns: 1, rows: 1}
        terrain: {a: {colour: "#e0b0b0"}, b: {colour: "#a0cca0"}, c: {colour: "#b0c0e8"}, d: {colour: "#404040"}}
    """)
    assert [kind.pattern for kind in board.terrain.values()] == ["none", "dots", "stripes", "none"]


TILED = """
    <map orientation="hexagonal" width="2" height="2" tilewidth="32" tileheight="28" hexsidelength="16"
         staggeraxis="x" staggerindex="even">
     <tileset firstgid="1" name="land" tilewidth="32" tileheight="28" tilecount="2">
      <tile id="0" type="Woods"/>
      <tile id="1" type="Lava"/>
     </tileset>
     <layer name="ground" width="2" height="2"><data encoding="csv">1,0,0,2</data></layer>
     <objectgroup><object id="1" name="camp" x="16" y="28"><point/></object></objectgroup>
    </map>
"""


def test_a_tiled_map_gives_grid_terrain_and_zones(read):
    board, _ = read("map: m.tmx\nzones: {camp: {role: start, side: red}}", m_tmx=TILED)
    assert (board.grid.shape, board.grid.shifted, board.columns) == ("hex-flat", "odd", 2)
    assert {cell: kind.name for cell, kind in board.ground.items()} == {(0, 0): "Woods", (1, 1): "Lava"}
    assert (board.zones["camp"].cells, board.zones["camp"].side) == (((0, 0),), "Red")


def test_a_tiled_class_that_the_board_does_not_list_is_found_in_the_map(read):
    assert ("unknown-terrain", "m.tmx", 5) in read("map: m.tmx\nterrain: {woods: {}}", m_tmx=TILED)[1]
