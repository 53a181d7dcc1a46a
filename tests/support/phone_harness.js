// Runs before the page's own scripts. It gives a test the page's clock, its luck and a view of what it plays.

window.harness = { nowMs: 1000, ticks: [], unanswered: 0, buzzes: [], pitches: [] };

performance.now = () => harness.nowMs;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => harness.nowMs });
window.setInterval = (tick) => harness.ticks.push(tick);

window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    harness.worker = this;
    this.addEventListener("message", () => harness.unanswered--);
  }
  postMessage(message) {
    harness.unanswered++;
    super.postMessage(message);
  }
};

navigator.vibrate = (patternMs) => harness.buzzes.push(patternMs);

window.OscillatorNode = class extends OscillatorNode {
  constructor(context, options) {
    super(context, options);
    harness.pitches.push(options.frequency);
  }
};

// A browser goes back, and says that a sheet has closed, a little after it is asked to.
const { back } = History.prototype;
History.prototype.back = function () {
  harness.unanswered++;
  addEventListener("popstate", () => harness.unanswered--, { once: true });
  back.call(this);
};
const sheetsHeardOpen = new Set();
const { showModal } = HTMLDialogElement.prototype;
HTMLDialogElement.prototype.showModal = function () {
  sheetsHeardOpen.add(this);
  showModal.call(this);
};
addEventListener("close", ({ target }) => target.open || sheetsHeardOpen.delete(target), true);

/** Resolves when the game has answered every message, and the browser has caught up. */
harness.drain = async () => {
  const isBusy = () => harness.unanswered > 0 || [...sheetsHeardOpen].some((sheet) => !sheet.open);
  while (isBusy()) await new Promise((resume) => setTimeout(resume, 4));
};

/** Each step is [ms since the last, a reading in m/s² or null]. */
harness.run = (steps) => {
  for (const [waitMs, reading] of steps) {
    harness.nowMs += waitMs;
    if (reading) {
      const [x, y, z] = reading;
      dispatchEvent(Object.assign(new Event("devicemotion"), { accelerationIncludingGravity: { x, y, z } }));
    } else {
      for (const tick of harness.ticks) tick();
    }
  }
  return harness.drain();
};

/** Takes each animation that has an end to it, so that nothing depends on how busy the machine is. */
harness.finishMoving = () => {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
};

/** What a player could not read or reach: a part that is cut off, covered or too small. */
harness.flaws = () => {
  harness.finishMoving();
  const screen = document.querySelector("dialog[open]") ?? document.querySelector("main:not([hidden])");
  const flaws = [];
  for (const part of screen.querySelectorAll("button, a, input, summary, h1, h2, h3, p, li, label span, #picture")) {
    if (!part.getClientRects().length || part.closest("details:not([open]) > p")) continue;
    part.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = part.getBoundingClientRect();
    const flaw = (what) => flaws.push(`${what}: ${part.id || part.textContent.trim().slice(0, 30) || part.value}`);
    const words = new Range();
    words.selectNodeContents(part);
    const ink = part.id === "picture" || !part.textContent.trim() ? box : words.getBoundingClientRect();
    const scrolledAside = screen.scrollLeft > 0 || part.closest(".body")?.scrollLeft > 0;
    if (ink.left < -1 || ink.right > innerWidth + 1 || scrolledAside) flaw("cut off");
    for (const scroller of [screen, part.closest(".body")]) scroller?.scrollTo(0, scroller.scrollTop);
    if (part.id === "picture" && box.width < 110) flaw("too small");
    if (!part.matches("button, a:not(p a), input, summary")) continue;
    if (Math.min(box.width, box.height) < 43.5) flaw("too small");
    if (ink.left < box.left - 1 || ink.right > box.right + 1) flaw("overflows");
    const { x, y, width, height } = part.getBoundingClientRect();
    if (!part.contains(document.elementFromPoint(x + width / 2, y + height / 2))) flaw("out of reach");
  }
  for (const scroller of [screen, ...screen.querySelectorAll(".body")]) scroller.scrollTo(0, 0);
  return flaws;
};
