// The list of findings.

import { counted, make, sentence } from "./dom.js";
import { SEVERITIES, game } from "./game.js";

const AT_A_TIME = 100;

export function describe(remark) {
  return make(
    "article",
    `finding ${remark.severity}-mark`,
    make("div", "top", make("span", "severity", remark.severity), make("code", "", remark.code)),
    make("p", "", sentence(remark.message)),
    remark.hint && make("p", "hint", sentence(remark.hint)),
    make("span", "where", remark.place),
  );
}

export function listFindings(panel, reveal, most = AT_A_TIME) {
  const counts = SEVERITIES.map((name) => [game.remarks.filter((remark) => remark.severity === name).length, name]);
  const summary = counts.filter(([count]) => count).map(([count, name]) => counted(count, name));
  const entries = game.remarks.slice(0, most).map((remark) => {
    const entry = describe(remark);
    const tile = game.tiles.get(remark.tiles.find((id) => game.tiles.has(id)));
    if (tile) entry.append(Object.assign(make("button", "link", `Show ${tile.name}`), { onclick: () => reveal(tile.id) }));
    return entry;
  });
  if (game.remarks.length > most) {
    const more = make("button", "", `${(game.remarks.length - most).toLocaleString("en")} more`);
    entries.push(Object.assign(more, { onclick: () => listFindings(panel, reveal, most * 3) }));
  }
  if (!entries.length) entries.push(make("p", "clear", "The checks found nothing wrong."));
  panel.replaceChildren(make("h2", "", "Findings", make("small", "", summary.join(" · "))), ...entries);
}
