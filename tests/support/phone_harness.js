// Runs before the page's own scripts. It gives a test the page's clock, its luck and a view of what it plays.

window.harness = { nowMs: 1000, ticks: [], unanswered: 0, buzzes: [], pitches: [] };

performance.now = () => harness.nowMs;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => harness.nowMs });
window.setInterval = (tick) => harness.ticks.push(tick);

window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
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

/** Resolves when the game has answered every message. */
harness.drain = async () => {
  while (harness.unanswered > 0) await new Promise((resume) => setTimeout(resume, 4));
};

/** Each step is [ms since the last, a reading in m/s² or null]. */
harness.run = (steps) => {
  for (const [waitMs, reading] of steps) {
    harness.nowMs += waitMs;
    if (reading) {
      const [x, y, z] = reading;
      const event = new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity: { x, y, z } });
      dispatchEvent(event);
    } else {
      for (const tick of harness.ticks) tick();
    }
  }
  return harness.drain();
};
