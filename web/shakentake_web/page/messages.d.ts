// What passes between the page and phone/device.py.

type Levels = [red: number, green: number, blue: number];

interface Inputs {
  start: Record<string, string>;
  choose: Record<string, string>;
  /** With gravity, in m/s². */
  motion: number[];
  tick: null;
  toss: null;
  press: null;
  hide: null;
  record: boolean;
}

interface Outputs {
  line: string;
  /** One number a pixel: 0 is dark and 4 is lit. */
  face: { quarters: number[]; levels: Levels };
  /** The light that fills the screen, if any. */
  sky: Levels | null;
  sound: Sound;
  buzz: number[];
  caption: [title: string, advice: string];
  say: string;
  /** What a press would do, if anything. */
  button: string;
  /** A hand is shaking the phone, so its touches mean nothing. */
  gripped: boolean;
  /** Nobody has played for minutes, so the screen may lock. */
  idle: boolean;
  /** A recording as CSV. It is empty if no motion came. */
  trace: string;
}

type Send = SendOf<Inputs>;
type Handlers = HandlersOf<Outputs & Troubles>;
