// A closer look at one tile: both faces, large, beside all that is known of it.

import { byId, make, sentence, sizeOf } from "./dom.js";
import { drawFace, extentOf, loadFace, makeFace } from "./face.js";
import { describe } from "./findings.js";
import { game } from "./game.js";

const PADDING = 32;
const MOST_SCALE = 8;

export class Closer {
  id = null;
  #zoom = 1;
  #guides = {};
  #dialog = byId("closer");

  constructor(closed) {
    this.#dialog.addEventListener("close", () => closed(this.id));
    this.#dialog.addEventListener("click", (event) => event.target === this.#dialog && this.#dialog.close());
    addEventListener("resize", () => this.draw(this.#guides));
  }

  get isOpen() {
    return this.#dialog.open;
  }

  open(id) {
    if (!id) return;
    [this.id, this.#zoom] = [id, 1];
    byId("closer-faces").replaceChildren();
    if (!this.isOpen) this.#dialog.showModal();
    this.draw(this.#guides);
  }

  zoom(step) {
    this.#zoom = step ? Math.min(Math.max(this.#zoom * 1.5 ** step, 1), 8) : 1;
    this.draw(this.#guides);
  }

  draw(guides) {
    this.#guides = guides;
    if (!this.isOpen) return;
    const tile = game.tiles.get(this.id);
    if (!tile) return this.#dialog.close();
    const shelf = game.shelves.find((one) => one.ids.includes(tile.id));
    const facts = {
      Set: sentence(shelf.label), Side: tile.side, Size: sizeOf(tile), Copies: tile.copies > 1 && String(tile.copies),
      From: tile.place, Picture: shelf.old && "Old: from before the error",
    };
    const known = Object.entries(facts).filter(([, value]) => value);
    byId("closer-name").textContent = tile.name;
    byId("closer-facts").replaceChildren(...known.flatMap(([name, value]) => [make("dt", "", name), make("dd", "", value)]));
    byId("closer-findings").replaceChildren(...(game.remarksOn.get(tile.id) ?? []).map(describe));
    this.#drawFaces(tile, shelf.old);
  }

  #drawFaces(tile, old) {
    const stage = byId("closer-faces");
    const keys = [tile.front, tile.back].filter(Boolean);
    const { width, height } = extentOf(tile, this.#guides);
    const across = (stage.offsetWidth - PADDING * (keys.length + 1)) / keys.length;
    const scale = Math.min(across / width, (stage.offsetHeight - 2 * PADDING) / height, MOST_SCALE) * this.#zoom;
    stage.classList.toggle("old", old);
    if (stage.children.length !== keys.length) stage.replaceChildren(...keys.map(makeFace));
    keys.forEach((key, index) => {
      drawFace(stage.children[index], tile, scale, this.#guides);
      loadFace(stage.children[index], tile, key, scale, index ? `Back of ${tile.name}` : tile.name);
    });
  }
}
