// The game as the server has told it, kept up to date from its news.

import { folded } from "./dom.js";

const TILE_DEFAULTS = { shape: "rectangle", bleed: 0, safe: 0, copies: 1, place: "", words: "" };
export const SEVERITIES = ["error", "warning", "note"];

export const game = {
  title: "", sides: [], shelves: [], remarks: [], odds: [], working: true, broken: false, connected: null,
  tiles: new Map(), remarksOn: new Map(),
};

function take({ tiles = [], ...fields }) {
  Object.assign(game, fields, { connected: true });
  for (const tile of tiles) game.tiles.set(tile.id, { ...TILE_DEFAULTS, ...tile });
  if (fields.shelves) {
    game.tiles = new Map(game.shelves.flatMap((shelf) => shelf.ids.map((id) => [id, game.tiles.get(id)])));
  }
  if (fields.remarks) {
    game.remarks.sort((one, other) => SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity));
    game.remarksOn = new Map();
    for (const remark of game.remarks) {
      for (const id of remark.tiles) game.remarksOn.set(id, [...(game.remarksOn.get(id) ?? []), remark]);
    }
  }
}

/** Calls `changed` with each piece of news. */
export function follow(changed) {
  let news = null;
  function listen() {
    news?.close();
    // A browser keeps only six connections to a server, so a tab that is out of sight gives its own up.
    if (document.hidden && game.connected) return;
    news = new EventSource("news");
    news.onmessage = (event) => {
      const told = JSON.parse(event.data);
      take(told);
      changed(told);
    };
    news.onerror = () => {
      game.connected = false;
      changed({});
    };
  }
  document.addEventListener("visibilitychange", listen);
  listen();
}

export function hasWords(tile, words) {
  if (!words.length) return true;
  tile.searched ??= folded(`${tile.name}\n${tile.side ?? ""}\n${tile.words}`);
  return words.every((word) => tile.searched.includes(word));
}
