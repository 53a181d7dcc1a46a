// Draws the Hunter's aliens, fits them to the screen, and lets the keys move among them.

import { copyOf, element, setPicture } from "./dom.js";

/** @type {Record<string, PointMm | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIDEWAYS_COST = 2; // an arrow prefers an alien that is straight ahead to a nearer one off to the side

const paper = element("paper");
const field = element("aliens");
const [widthMm, heightMm] = [Number(paper.dataset.widthMm), Number(paper.dataset.heightMm)];
/** @type {HTMLElement[]} */
let aliens = [];

/** On an upright screen the board has a quarter turn clockwise. */
function fit() {
  const { clientWidth, clientHeight } = paper;
  const [long, short] = [Math.max(clientWidth, clientHeight), Math.min(clientWidth, clientHeight)];
  return { upright: clientHeight > clientWidth, pxPerMm: Math.min(long / widthMm, short / heightMm) };
}

/** How large a board would be on this screen, even while another screen is showing. */
export function measurePxPerMm() {
  const play = element("play");
  const { hidden } = play;
  play.hidden = false;
  const { pxPerMm } = fit();
  play.hidden = hidden;
  return pxPerMm;
}

/** Where points of the window are on the board, for as long as the window keeps its size. */
export function boardPlaces() {
  const { upright, pxPerMm } = fit();
  const { left, right, top } = field.getBoundingClientRect();
  /** @type {(spot: Spot) => PointMm} */
  const toMm = ({ clientX, clientY }) =>
    upright
      ? [(clientY - top) / pxPerMm, (right - clientX) / pxPerMm]
      : [(clientX - left) / pxPerMm, (clientY - top) / pxPerMm];
  return { upright, toMm };
}

/** @param {BoardPicture} picture */
export function showPicture(picture) {
  field.style.setProperty("--radius", String(picture.radius_mm));
  aliens = picture.aliens.map(([shape, drawing, xMm, yMm, turnDeg]) => {
    const alien = copyOf("an-alien");
    alien.dataset.shape = shape;
    alien.style.cssText = `--x: ${xMm}; --y: ${yMm}; --turn: ${turnDeg}deg`;
    setPicture(alien, drawing);
    return alien;
  });
  field.replaceChildren(...aliens);
  aliens[0].tabIndex = 0;
}

/** @param {BoardView} view */
export function showCaptures({ captured, tapped }) {
  for (const [index, alien] of aliens.entries()) {
    const waiting = index === tapped[0] ? "ringing" : tapped.includes(index) ? "waiting" : "free";
    const state = captured.includes(index) ? "caught" : waiting;
    if (alien.dataset.state === state) continue;
    alien.dataset.state = state;
    alien.setAttribute("aria-label", `${alien.dataset.shape}${state === "caught" ? ", caught" : ""}`);
  }
}

/** @param {HTMLElement} alien */
function middleOf(alien) {
  const { x, y, width, height } = alien.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * The arrows go to the next alien that is still free.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
  const way = ARROWS[event.key];
  if (!way) return;
  event.preventDefault();
  const free = aliens.filter((alien) => alien.dataset.state !== "caught");
  const from = aliens.find((alien) => alien === event.target);
  if (!from) return free[0]?.focus();
  const [fromX, fromY] = middleOf(from);
  const ahead = free.flatMap((alien) => {
    const [x, y] = middleOf(alien);
    const along = (x - fromX) * way[0] + (y - fromY) * way[1];
    const aside = Math.abs((x - fromX) * way[1] + (y - fromY) * way[0]);
    return along > 1 ? [{ alien, cost: along + SIDEWAYS_COST * aside }] : [];
  });
  ahead.sort((one, other) => one.cost - other.cost)[0]?.alien.focus();
}

/** @param {BoardSend} send */
export function watchPaper(send) {
  field.style.cssText = `--width: ${widthMm}; --height: ${heightMm}`;
  new ResizeObserver(() => {
    const { upright, pxPerMm } = fit();
    field.classList.toggle("upright", upright);
    paper.style.setProperty("--mm", `${pxPerMm}px`);
  }).observe(paper);
  addEventListener(
    "keydown",
    (event) => element("play").hidden || document.querySelector("dialog[open]") || moveFocus(event),
  );
  // The board is one stop for the Tab key.
  field.addEventListener("focusin", ({ target }) => {
    for (const alien of aliens) alien.tabIndex = alien === target ? 0 : -1;
  });
  // The paper captures every finger and mouse, so a click on an alien is a key's or a screen reader's.
  field.addEventListener("click", ({ target }) => {
    const index = aliens.findIndex((alien) => target instanceof Node && alien.contains(target));
    if (index >= 0) send("tap", index);
  });
}
