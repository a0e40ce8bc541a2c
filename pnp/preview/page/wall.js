// The shelves in one scrolling view. Only the tiles in or near sight are elements, so its size does not matter.

import { HEADING, arrange } from "./arrange.js";
import { counted, make, place, sentence, sizeOf } from "./dom.js";
import { drawFace, loadFace, makeFace } from "./face.js";
import { game } from "./game.js";

const AHEAD = 300;
const NOUNS = { cards: "card", tokens: "token", forms: "form", boards: "board", rulebook: "page", sheets: "page" };

export class Wall {
  #rows = [];
  #cells = new Map();
  #elements = new Map();
  #shelves = [];
  #look = {};
  #current = null;
  #resting = 0;
  #lastTop = 0;

  constructor(scroller, open) {
    this.scroller = scroller;
    this.floor = scroller.firstElementChild;
    scroller.addEventListener("scroll", () => this.#scrolled(), { passive: true });
    scroller.addEventListener("keydown", (event) => this.#pressed(event, open));
    scroller.addEventListener("click", (event) => {
      const id = event.target.closest(".tile")?.dataset.id;
      if (id) open((this.#current = id));
    });
    new ResizeObserver(() => this.show(this.#shelves, this.#look)).observe(scroller);
  }

  /** What is at the top stays there, whatever comes or goes above it. */
  show(shelves, look) {
    [this.#shelves, this.#look] = [shelves, look];
    if (this.scroller.hidden) return;
    const top = this.scroller.scrollTop;
    const anchors = top > 0 ? this.#rowsBetween(top, top + this.scroller.clientHeight).flatMap((row) => row.cells) : [];
    this.#arrange();
    const before = anchors.find((cell) => this.#cells.has(cell.id));
    if (before) {
      const after = this.#cells.get(before.id).row;
      const past = top - before.row.top;
      this.scroller.scrollTop = after.top + (past > 0 ? (past * after.height) / before.row.height : past);
    }
    this.#draw(true);
  }

  has(id) {
    return this.#cells.has(id);
  }

  neighbour(id, step) {
    const ids = [...this.#cells.keys()];
    return ids[ids.indexOf(id) + step];
  }

  goTo(id) {
    const row = this.#cells.get(id)?.row;
    if (!row) return;
    const { scrollTop, clientHeight } = this.scroller;
    this.scroller.scrollTop = Math.min(Math.max(scrollTop, row.top + row.height - clientHeight), row.top - HEADING);
    this.#current = id;
    this.#draw(true);
    this.#elements.get(id)?.focus({ preventScroll: true });
  }

  #arrange() {
    const { rows, height } = arrange(this.#shelves, this.#look, this.scroller.clientWidth);
    this.#rows = rows;
    this.#cells = new Map(rows.flatMap((row) => row.cells.map((cell) => [cell.id, cell])));
    place(this.floor, { height });
  }

  #rowsBetween(top, bottom) {
    return this.#rows.filter((row) => row.top + row.height > top && row.top < bottom);
  }

  #scrolled() {
    // What flies past is not worth rendering: pictures are asked for once the scrolling slows.
    const flying = Math.abs(this.scroller.scrollTop - this.#lastTop) > this.scroller.clientHeight / 4;
    this.#lastTop = this.scroller.scrollTop;
    this.#draw(!flying);
    clearTimeout(this.#resting);
    if (flying) this.#resting = setTimeout(() => this.#draw(true), 70);
  }

  #draw(load) {
    const { scrollTop, clientHeight } = this.scroller;
    const elements = new Map();
    for (const row of this.#rowsBetween(scrollTop - AHEAD, scrollTop + clientHeight + AHEAD)) {
      for (const title of row.titles) elements.set(title, this.#elements.get(title) ?? heading(title, row.top));
      for (const cell of row.cells) elements.set(cell.id, this.#tile(cell, load));
    }
    for (const [key, element] of this.#elements) {
      if (elements.has(key)) continue;
      if (element === document.activeElement) this.scroller.focus({ preventScroll: true });
      // This calls off a picture that has not come yet.
      element.querySelector("img")?.removeAttribute("src");
      element.remove();
    }
    let next = this.floor.firstChild;
    for (const element of elements.values()) {
      if (element === next) next = next.nextSibling;
      else this.floor.insertBefore(element, next);
    }
    this.#elements = elements;
  }

  #tile(cell, load) {
    const { tile, shelf, scale } = cell;
    const element = this.#elements.get(cell.id) ?? make("figure", "tile", makeFace());
    const face = element.firstChild;
    const flipped = this.#look.flip && Boolean(tile.back);
    if (element.cell !== cell) {
      const remarks = game.remarksOn.get(tile.id) ?? [];
      const bare = this.#look.flip && !tile.back && ["cards", "tokens"].includes(shelf.kind);
      Object.assign(element, { cell, tabIndex: -1 });
      Object.assign(element.dataset, { id: tile.id, kind: shelf.kind, severity: remarks[0]?.severity ?? "" });
      element.classList.toggle("old", shelf.old);
      element.classList.toggle("bare", bare);
      place(element, { left: cell.left, top: cell.row.top, width: cell.width });
      drawFace(face, tile, scale, this.#look);
      while (face.nextSibling) face.nextSibling.remove();
      element.append(caption(tile, shelf.old, bare), ...remarks.slice(0, 1).map((first) => note(first, remarks.length)));
    }
    if (load) loadFace(face, tile, flipped ? tile.back : tile.front, scale, flipped ? `Back of ${tile.name}` : tile.name);
    return element;
  }

  #pressed(event, open) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { scrollTop, clientHeight } = this.scroller;
    const inSight = this.#rowsBetween(scrollTop, scrollTop + clientHeight).flatMap((row) => row.cells);
    const here = inSight.find((cell) => cell.id === this.#current);
    const rows = this.#rows.filter((row) => row.cells.length);
    const nearest = (step) => {
      const off = (cell) => Math.abs(cell.left - here.left);
      return rows[rows.indexOf(here.row) + step]?.cells.reduce((best, cell) => (off(cell) < off(best) ? cell : best)).id;
    };
    const moves = {
      ArrowLeft: () => this.neighbour(here.id, -1),
      ArrowRight: () => this.neighbour(here.id, 1),
      ArrowUp: () => nearest(-1),
      ArrowDown: () => nearest(1),
    };
    if (event.key in moves) this.goTo(here ? moves[event.key]() : inSight[0]?.id);
    else if (event.key === "Home") this.goTo(rows[0]?.cells[0].id);
    else if (event.key === "End") this.goTo(rows.at(-1)?.cells.at(-1).id);
    else if (event.key === "Enter" && inSight.length) open((this.#current = (here ?? inSight[0]).id));
    else return;
    event.preventDefault();
  }
}

function heading({ shelf, left, width }, top) {
  const copies = shelf.tiles.reduce((sum, tile) => sum + tile.copies, 0);
  const [first] = shelf.tiles;
  const alike = shelf.tiles.every((tile) => tile.width === first.width && tile.height === first.height);
  const facts = [
    counted(shelf.tiles.length, NOUNS[shelf.kind]),
    copies > shelf.tiles.length && `${copies.toLocaleString("en")} to print`,
    alike && sizeOf(first),
  ];
  const element = make("h2", "shelf", sentence(shelf.label), make("small", "", facts.filter(Boolean).join(" · ")));
  place(element, { top, left, width });
  return element;
}

function caption(tile, old, bare) {
  const name = make("span", "name", tile.name, tile.side && make("span", "side", ` ${tile.side}`));
  name.title = name.textContent;
  const tag = old ? make("span", "tag aged", "old") : bare && make("span", "tag", "no back");
  return make("figcaption", "", name, tag || (tile.copies > 1 && make("span", "tag", `×${tile.copies}`)));
}

function note(remark, count) {
  const where = make("span", "where", remark.place);
  const more = count > 1 && make("span", "more", `+${count - 1}`);
  return make("div", `note ${remark.severity}-mark`, make("div", "top", where, more), make("p", "", sentence(remark.message)));
}
