// Carries fingers to the game, and draws their ink at once, without waiting for it.
//
// A finger on the board becomes the marker when it moves, or a tap when it lifts. A thumb that only holds the screen
// does neither, and nor does a hand that grabs it.

import { boardPlaces } from "./board-paper.js";
import { element, within } from "./dom.js";

const TAP_PX = 12;
const LONGEST_TAP_MS = 800;
const TOGETHER_MS = 150; // fingers that land this close together are one grabbing hand
const PALM_PX = 100;
const FADED_MS = 1200;

const paper = element("paper");
const ink = within(paper, "#ink", SVGSVGElement);

/** Where each finger landed that may yet draw or tap. @type {Map<number, PointerEvent>} */
const landed = new Map();
/** @type {{ start: PointerEvent, line: SVGPolylineElement, toMm: (event: PointerEvent) => PointMm } | undefined} */
let marker;
/** The line of the mark that the game is judging. @type {SVGPolylineElement | undefined} */
let judged;
let lastLandedMs = Number.NEGATIVE_INFINITY;
let moment = "";
let mayDraw = false;

function forgetFingers() {
  landed.clear();
  marker?.line.remove();
  marker = undefined;
}

/** A finger belongs to the turn and the shape that it landed in. @param {BoardView} view */
export function followTurn({ turn, held, shape }) {
  const now = `${turn} ${held} ${shape}`;
  if (now !== moment) {
    forgetFingers();
    ink.replaceChildren();
  }
  moment = now;
  mayDraw = !held && shape !== null && shape !== "any";
}

export const spoilInk = () => judged?.classList.add("spoilt");

/**
 * @param {SVGPolylineElement} line
 * @param {PointerEvent[]} events
 */
function extend(line, events) {
  const { left, top } = ink.getBoundingClientRect();
  for (const { clientX, clientY } of events) {
    line.points.appendItem(Object.assign(ink.createSVGPoint(), { x: clientX - left, y: clientY - top }));
  }
}

/** @param {BoardSend} send */
export function watchFingers(send) {
  function dropAll() {
    if (marker) send("drop", null);
    forgetFingers();
  }

  /** @param {PointerEvent} start */
  function press(start) {
    const { upright, toMm } = boardPlaces();
    send("press", [...toMm(start), upright]);
    return toMm;
  }

  paper.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    paper.setPointerCapture(event.pointerId);
    const together = event.timeStamp - lastLandedMs < TOGETHER_MS;
    lastLandedMs = event.timeStamp;
    if (together) {
      // A ring that the Hunter began before the grab goes on (T31).
      if (!marker || event.timeStamp - marker.start.timeStamp < TOGETHER_MS) dropAll();
    } else if (!marker && Math.max(event.width, event.height) < PALM_PX) {
      landed.set(event.pointerId, event);
    }
  });

  paper.addEventListener("pointermove", (event) => {
    const start = landed.get(event.pointerId);
    if (start && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > TAP_PX) {
      landed.clear();
      const toMm = press(start); // if there is no shape yet, the game says so
      if (!mayDraw) return;
      marker = { start, line: document.createElementNS("http://www.w3.org/2000/svg", "polyline"), toMm };
      ink.append(marker.line);
      extend(marker.line, [start]);
    }
    if (marker?.start.pointerId !== event.pointerId) return;
    const between = event.getCoalescedEvents?.() ?? [];
    const events = between.length ? between : [event];
    extend(marker.line, events);
    send("draw", events.map(marker.toMm));
  });

  paper.addEventListener("pointerup", (event) => {
    const start = landed.get(event.pointerId);
    landed.delete(event.pointerId);
    if (marker?.start.pointerId === event.pointerId) {
      const { line } = marker;
      [judged, marker] = [line, undefined];
      line.classList.add("lifted");
      setTimeout(() => line.remove(), FADED_MS);
      send("release", null);
    } else if (start && event.timeStamp - start.timeStamp < LONGEST_TAP_MS) {
      judged = undefined;
      press(start);
      send("release", null);
    }
  });

  paper.addEventListener("pointercancel", dropAll);
  new ResizeObserver(dropAll).observe(paper);

  // A browser clicks for only one finger at a time, but the Hunter and the Shaker both have one down.
  const play = element("play");
  play.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  play.addEventListener("pointerup", ({ pointerType, target, clientX, clientY }) => {
    const button = pointerType !== "mouse" && target instanceof Element ? target.closest("button") : null;
    if (button?.contains(document.elementFromPoint(clientX, clientY))) button.click();
  });
  play.addEventListener("contextmenu", (event) => event.preventDefault());
}
