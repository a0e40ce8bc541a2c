// Where each heading and tile goes: in rows, with small shelves side by side. All in CSS pixels.

import { extentOf } from "./face.js";
import { game } from "./game.js";

export const HEADING = 70;
const TRUE_SIZE = 96 / 72;
// At 100% a tile is at its true size, but for these bounds on its longer side.
const SMALLEST = 104;
const LARGEST = 500;
const NARROWEST = 96;
const NARROWEST_WITH_REMARKS = 160;
const NARROWEST_SHELF = 224;
const GAP = 20;
const SHELF_GAP = 48;
const CAPTION = 32;
const REMARK = 84;

export function arrange(shelves, look, whole) {
  const isNarrow = whole < 600;
  const edge = isNarrow ? 14 : 28;
  const room = Math.max(whole - 2 * edge, NARROWEST);
  const rows = [];
  const bottom = () => (rows.length ? rows.at(-1).top + rows.at(-1).height : 0);
  const newRow = (height, rise = 0) => rows.push({ top: bottom() - rise, height, titles: [], cells: [] });
  let used = Infinity;
  for (const shelf of shelves) {
    const cells = measure(shelf, look, room, isNarrow ? 0.66 : 1);
    const span = Math.max(cells.reduce((sum, cell) => sum + cell.width + GAP, -GAP), NARROWEST_SHELF);
    if (used + span > room) {
      newRow(HEADING, rows.length && GAP / 2);
      newRow(0);
      used = 0;
    }
    rows.at(-2).titles.push({ shelf, left: edge + used, width: Math.min(span + SHELF_GAP / 2, room - used) });
    let left = used;
    for (const cell of cells) {
      if (left > 0 && left + cell.width > room) {
        newRow(0);
        left = 0;
      }
      const row = rows.at(-1);
      row.cells.push(Object.assign(cell, { row, left: edge + left }));
      row.height = Math.max(row.height, cell.height + GAP);
      left += cell.width + GAP;
    }
    used += span + SHELF_GAP;
  }
  return { rows, height: bottom() + GAP };
}

function measure(shelf, look, room, shrink) {
  const most = (length) => shelf.tiles.reduce((found, tile) => Math.max(found, length(tile)), 1);
  const longest = most((tile) => Math.max(tile.width, tile.height));
  const usual = Math.min(Math.max(TRUE_SIZE * shrink, SMALLEST / longest), LARGEST / longest);
  const scale = Math.min(usual * look.zoom, room / most((tile) => extentOf(tile, look).width));
  return shelf.tiles.map((tile) => {
    const extent = extentOf(tile, look);
    const isRemarked = game.remarksOn.has(tile.id);
    const width = Math.max(Math.floor(extent.width * scale), isRemarked ? NARROWEST_WITH_REMARKS : NARROWEST);
    const height = Math.ceil(extent.height * scale) + CAPTION + (isRemarked ? REMARK : 0);
    return { id: tile.id, tile, shelf, scale, width, height };
  });
}
