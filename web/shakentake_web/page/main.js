// Joins the page to the game, which runs in worker.js. No rule of the game is here.

import { chosen, watchChoices } from "./choices.js";
import { element, find, onTap } from "./dom.js";
import { shareLinkedFiles } from "./files.js";
import { startGame } from "./game.js";
import { paintFace, paintSky } from "./lights.js";
import { makeRecorder } from "./recorder.js";
import { allowSleep, stayAwake, stayUpright } from "./screen.js";
import { startSensor } from "./sensor.js";
import { openSheet, say, watchSheets } from "./sheets.js";
import { needsATap, play, wakeSpeaker } from "./speaker.js";
import { keepForOffline, takeUpdates } from "./store.js";
import { guardTaps, setGripped } from "./touch.js";

const TICK_MS = 25;

let playing = false;
let feelsMotion = true;

/** @type {Send} */
const send = (name, value, timeMs) => post(name, value, timeMs);

/** @type {Handlers} */
const handlers = {
  line: (line) => console.log(line),
  face: paintFace,
  sky: paintSky,
  sound(sound) {
    play(sound);
    element("unmute").hidden = !needsATap();
  },
  buzz: (patternMs) => navigator.vibrate?.(patternMs),
  caption([title, advice]) {
    element("title").textContent = title;
    element("advice").textContent = advice;
    element("face").setAttribute("aria-label", title);
  },
  say,
  button(label) {
    element("press").textContent = label;
    element("press").hidden = !label;
  },
  gripped(now) {
    setGripped(now);
    if (now) openSheet()?.close();
  },
  idle: (idle) => (idle ? allowSleep() : wake()),
  trace: makeRecorder(send),
  crash() {
    element("crash").hidden = false;
  },
};

const rollsByTap = () => !feelsMotion || chosen().press_to_roll === "on";

function showChoices() {
  const { mode, colour, calm } = chosen();
  Object.assign(document.body.dataset, { mode, colour, calm, vibrates: "vibrate" in navigator });
  element("roll").hidden = !rollsByTap();
}

/** @param {import("./sensor.js").Trouble} trouble */
function showTrouble(trouble) {
  feelsMotion = !trouble;
  element("trouble").hidden = feelsMotion;
  for (const note of element("trouble").querySelectorAll("p")) note.hidden = note.dataset.trouble !== trouble;
  showChoices();
}

function wake() {
  if (!playing) return;
  element("unmute").hidden = true;
  wakeSpeaker(chosen().volume !== "0");
  stayAwake();
}

function start() {
  if (playing) return;
  playing = true;
  send("start", chosen());
  startSensor(send, showTrouble);
  wake();
  stayUpright();
  setInterval(() => send("tick", null), TICK_MS);
  element("welcome").hidden = true;
  element("table").hidden = false;
  element("table").focus();
}

/** @param {KeyboardEvent} event */
function rollByKey(event) {
  const onAControl = event.target instanceof Element && event.target.closest("button, a, dialog");
  if (!playing || onAControl || event.repeat || ![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  send("toss", null);
}

/** @type {Send} */
const post = startGame({ module: "shakentake_web.phone", sources: ["python.json"] }, handlers, keepForOffline);

guardTaps();
takeUpdates();
shareLinkedFiles();
watchChoices(() => {
  showChoices();
  wake();
  if (playing) send("choose", chosen());
});
showChoices();

onTap("play", start);
onTap("roll", () => send("toss", null));
onTap("press", () => send("press", null));
onTap("stage", () => send(rollsByTap() ? "toss" : "press", null));
onTap("restart", () => location.reload());
onTap("dismiss", () => {
  element("trouble").hidden = true;
});
watchSheets(() => playing && !openSheet() && element("table").focus());
element("table").addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("click", wake);
addEventListener("keydown", wake);
addEventListener("keydown", rollByKey);
document.addEventListener("visibilitychange", () => {
  if (document.visibilityState === "visible") wake();
  else if (playing) send("hide", null);
});
find("play", HTMLButtonElement).disabled = false;
