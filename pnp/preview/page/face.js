// One face of a tile: its picture, cut to its shape, under the guides.

import { make, place } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const PIXELS = [128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096];

export function makeFace() {
  const picture = make("img");
  picture.draggable = false;
  picture.onload = () => picture.classList.add("loaded");
  picture.onerror = () => picture.removeAttribute("src");
  return make("div", "face", make("div", "paper", picture), document.createElementNS(SVG, "svg"));
}

/** How large a tile is, in points, with its bleed if that is shown. */
export function extentOf(tile, guides) {
  const bleed = guides.bleed ? tile.bleed : 0;
  return { width: tile.width + 2 * bleed, height: tile.height + 2 * bleed, bleed };
}

export function drawFace(face, tile, scale, guides) {
  const [paper, lines] = face.children;
  const { width, height, bleed } = extentOf(tile, guides);
  place(face, { width: width * scale, height: height * scale });
  // A picture always has its bleed, so that showing it needs no new one.
  const hidden = (bleed - tile.bleed) * scale;
  place(paper.firstChild, {
    left: hidden, top: hidden, width: width * scale - 2 * hidden, height: height * scale - 2 * hidden,
  });
  paper.dataset.shape = tile.shape === "hex" && tile.height > tile.width ? "pointy" : tile.shape;
  lines.setAttribute("viewBox", `${-bleed} ${-bleed} ${width} ${height}`);
  lines.replaceChildren(
    ...[bleed > 0 && ["bleed", bleed], guides.trim && ["trim", 0], guides.safe && tile.safe > 0 && ["safe", -tile.safe]]
      .filter(Boolean)
      .map(([name, outwards]) => guide(tile, name, outwards)),
  );
}

/** The picture that is there stays until the new one has come. */
export function loadFace(face, tile, key, scale, description) {
  const wanted = (Math.max(tile.width, tile.height) + 2 * tile.bleed) * scale * Math.max(devicePixelRatio, 1.5);
  const address = `pictures/${key}/${PIXELS.find((pixels) => pixels >= wanted) ?? PIXELS.at(-1)}.png`;
  const picture = face.querySelector("img");
  picture.alt = description;
  if (picture.getAttribute("src") !== address) picture.src = address;
}

function guide({ shape, width, height }, name, outwards) {
  const grown = (side) => side / 2 + outwards * (shape === "hex" ? side / Math.min(width, height) : 1);
  const [x, y] = [grown(width), grown(height)];
  let path = `M${-x} ${-y}H${x}V${y}H${-x}Z`;
  if (shape === "circle") path = `M${-x} 0A${x} ${y} 0 0 0 ${x} 0A${x} ${y} 0 0 0 ${-x} 0`;
  else if (shape === "hex" && height > width) path = `M0 ${-y}L${x} ${-y / 2}V${y / 2}L0 ${y}L${-x} ${y / 2}V${-y / 2}Z`;
  else if (shape === "hex") path = `M${-x} 0L${-x / 2} ${-y}H${x / 2}L${x} 0L${x / 2} ${y}H${-x / 2}Z`;
  const line = document.createElementNS(SVG, "path");
  line.setAttribute("d", path);
  line.setAttribute("class", name);
  line.setAttribute("transform", `translate(${width / 2} ${height / 2})`);
  return line;
}
