"""Tells when the egg is shaken and when it settles, from milli-g samples at 100 Hz.

Take gravity away, and what is left of any motion is a chain of *pushes*: each lasts while the egg gains speed in
one direction. A push such as an arm makes is a *stroke*, and a stroke that at once undoes the one before is a
*reversal*. A knock is too short for a stroke, a tremor is too weak, and a snatch reverses only once.
A few reversals in a row are a shake. So is *wild* motion: violent force that goes on, whatever its shape.
A shake settles when the egg has been quiet for longer than it would be between two strokes.
Only lengths and angles are used, so the egg may be held any way up. docs/code/detector.md has the measurements.
"""

from shakentake import const

NOTHING = const(0)
STROKE = const(1)  # one more stroke of a shake
SHAKE = const(2)
SETTLE = const(3)
CANCEL = const(4)
NEAR_MISS = const(5)  # somebody tries to shake, but too weakly or too briefly

_SAMPLE_MS = const(10)
# Vectors are kept in steps of 16 mg. Even at 16 g on every axis, no product then reaches 2**30 and needs the heap.
_STEP_BITS = const(4)
_STEP_MG = const(1 << _STEP_BITS)
# Gravity is a running mean over 16 samples: short enough to take in the outward pull of a shake from the wrist too.
_GRAVITY_BITS = const(4)
_SLACK_MG = const(160)  # less is no push
_STILL_MS = const(300)

# For each sensitivity: the mean force in mg that a reversal needs up and down, the same sideways, the speed in mm/s
# that it must gain, the points that it earns, and the force in mg that is violent.
# A sine's mean is about two thirds of its peak. Walking bobs up and down, so a sideways shake may be weaker.
# A tremor or a buzz turns back before it has gained the speed.
_NEEDS = {"gentle": (450, 110, 300, 123, 780), "normal": (460, 190, 420, 90, 820), "firm": (850, 850, 700, 80, 1250)}
# A walker's strokes last at least this long. Brisker ones cannot be steps, so they need less force up and down.
_STEP_STROKE_MS = const(180)
_BRISK_PERCENT = const(75)
_WARY_PERCENT = const(120)
_SHORTEST_STROKE_MS = const(50)
_LONGEST_STROKE_MS = const(560)
_LONGEST_GAP_MS = const(100)
_UNEVEN_TIMES = const(4)  # strokes that differ more in length are a bounce or a footfall: a long flight, a short blow
_ARC_COSINE_PERCENT = const(60)  # the wrist moves in an arc, so a reversal need not point straight back
# A reversal's strength is its force and speed as a percentage of those needed. Under this, it is a *faint* one.
_FULL_STRENGTH = const(100)
# Force earns more points, so a normal shake is four soft reversals in a row, three brisk ones or two hard ones.
_MG_PER_POINT = const(18)
_MOST_POINTS = const(220)
_SHAKE_POINTS = const(400)
# Rocking the egg on the spot swings gravity to and fro, which looks like strokes. But only real strokes add weight:
# at its heaviest, a shaken egg weighs more than this plus half of their force.
_ROCKED_MG = const(850)

# The wild timer runs up while the force is violent, and more slowly down in each *lull* between. Full, it is a shake.
_WILD_MS = const(700)
# What a sample of a lull takes off. Walking is violent for up to a fifth of the time, and running for a third.
_LULL_DRAIN_MS = const(3)
_WARY_DRAIN_MS = const(7)
# Much of a slow swing's pull is taken for gravity. So while the egg is this heavy, less force is violent.
_SWUNG_MG = const(1650)
_SWUNG_SQUARED_TIMES = const(3)  # 58% of the force
_KNOCK_MG = const(1200)  # a knock or a garbled sample rings on in the smoothing, so each halves the timer

# Faint reversals keep a tiring shake going. If they are slow and the force has dropped at once to less than this
# share, they are the steps of somebody who has stopped shaking and walked off.
_TIRING_PERCENT = const(80)
# A shake with no reversals, no wild motion and no rest for this long is cancelled: the egg is being carried off.
_GIVE_UP_MS = const(1400)
# Each reversal puts off the cancel by its length times its strength. A faint one counts as this strength, which is
# under 100, so a walk is cancelled in the end.
_LEAST_WON_PERCENT = const(85)
_VIOLENT_WON_MS = const(40)  # for a violent sample: enough for any motion that keeps the wild timer up

# *Effort* is the sign of somebody trying to shake. A stroke stronger than a tremor adds to it, and a weaker one
# takes from it.
_TREMOR_STRENGTH = const(55)
_MOST_EFFORT_STRENGTH = const(85)  # so that one hard snatch is not effort enough
_BRIEF_EFFORT = const(72)  # a near miss, if a pause follows
_WEAK_EFFORT = const(135)  # a near miss at once
_PAUSE_MS = const(200)
_HUSH_MS = const(1100)  # no effort counts for this long after a near miss
_MOST_NEAR_MISSES = const(3)  # until the egg is still or shaken, or a long walk would give them without end

# A shake passes through weightlessness, but only a fall stays there. The bounces that follow are no shake.
_WEIGHTLESS_MG = const(350)
_FALL_MS = const(280)
_BOUNCING_MS = const(600)

# Quiet is judged against the shake itself, since a hand that has just stopped still wobbles.
_QUIET_FORCE_PERCENT = const(60)
_QUIET_LEAST_MG = const(256)
_QUIET_MOST_MG = const(900)
# At rest the egg weighs 1 g. If it stays heavier with no push at all, an axis of the sensor is stuck or offset,
# and that is taken for quiet too, so the other axes still roll the die.
_QUIET_LIGHTEST_MG = const(500)
_QUIET_HEAVIEST_MG = const(1500)
# Between two strokes the egg is quiet for about a third of one. Twice that is a stop.
_SETTLE_STROKE_PERCENT = const(70)
_SETTLE_LEAST_MS = const(80)
# The slow wind-up before a snap looks like a stop. So after a sudden hard stroke, a settle also waits out the shake's
# *patience*. Each reversal that is brisk, or about as hard as the last, shortens that: an even shake settles promptly.
_SNAP_MG = const(700)
_PATIENCE_MS = const(300)
_PATIENCE_LOST_MS = const(100)
_EVEN_PERCENT = const(10)
# With more patience than this, the shake has wind-ups, and quiet must be less than their force.
_WIND_UP_MS = const(160)
_WIND_UP_MG = const(340)
_WILD_FORCE_MG = const(600)  # taken for a wild shake's force until a reversal measures it
_RATTLE_MG = const(400)  # in a shake, a stroke this hard is reported even if it is no reversal

_SLACK_SQUARED = const((_SLACK_MG // _STEP_MG) ** 2)
_WEIGHTLESS_SQUARED = const((_WEIGHTLESS_MG // _STEP_MG) ** 2)
_SWUNG_SQUARED = const((_SWUNG_MG // _STEP_MG) ** 2)
_LIGHTEST_SQUARED = const((_QUIET_LIGHTEST_MG // _STEP_MG) ** 2)
_HEAVIEST_SQUARED = const((_QUIET_HEAVIEST_MG // _STEP_MG) ** 2)


def _length_mg(x: int, y: int, z: int) -> int:
    """The length of a vector in steps, within 2% and never zero. It is a square root by two rounds of Newton's."""
    squared = x * x + y * y + z * z
    length = abs(x) + abs(y) + abs(z) + 1
    length = (length + squared // length + 1) >> 1
    return ((length + squared // length + 1) >> 1) * _STEP_MG


def _cosine_percent(dot: int, a_mg: int, b_mg: int) -> int:
    """The cosine between two vectors, from their dot product in steps. It divides early to stay a small integer."""
    return dot * _STEP_MG // a_mg * (_STEP_MG * 100) // b_mg


class Detector:
    def __init__(self, sensitivity: str) -> None:
        self.tune(sensitivity)
        self.wary = False  # the game sets it while nobody plays, which is when the egg is carried about
        self.reset()

    def tune(self, sensitivity: str) -> None:
        """A shake that is under way goes on."""
        self._upright_mg, self._sideways_mg, self._speed_mm_s, self._reversal_points, violent_mg = _NEEDS[sensitivity]
        self._violent_squared = (violent_mg // _STEP_MG) ** 2

    def reset(self) -> None:
        """Forgets all motion, and reports nothing."""
        self.still = False  # resting, or held calmly
        self.level_mg = 0  # the mean force of the latest pushes
        self.lead_ms = 0  # at SHAKE: how long ago its first stroke began
        self._fresh = True
        self._vx = self._vy = self._vz = self._push_ms = 0  # the sum of the push so far: the velocity gained
        self._stroke_mg = _SLACK_MG  # never zero, since it is a divisor
        self._stroke_ms = self._gap_ms = self._quiet_ms = 0
        self._end_shake()

    def skip(self) -> None:
        """Some samples were lost just here, and the next one joins on across the cut.

        Two lulls could meet at the cut and pass for a rest, so the quiet so far counts half. The strokes round the cut
        are dropped, because a stroke that is cut short would shorten the wait for a settle.
        """
        self._quiet_ms //= 2
        if self.shaking:
            self._vx = self._vy = self._vz = self._push_ms = self._sx = self._sy = self._sz = self._overdue_ms = 0

    def _end_shake(self) -> None:
        self.shaking = False
        self._overdue_ms = self._points = self._effort = self._near_misses = self._quiet_ms = self._settle_ms = 0
        self._wild_ms = self._peak_squared = self._shake_ms = self._patience_ms = 0
        self._shake_mg = _WILD_FORCE_MG
        # The last stroke's mean force. It is cleared so that a new shake's first stroke is no reversal of this shake.
        self._sx = self._sy = self._sz = 0
        self._hush_ms = _STILL_MS  # a hand wobbles after a shake, which must not give a near miss
        self._quiet_squared = _SLACK_SQUARED

    def _rest_at(self, x: int, y: int, z: int) -> None:
        """Starts the smoothed sample, and gravity, which is kept shifted up by _GRAVITY_BITS."""
        self._x = x
        self._y = y
        self._z = z
        self._gx = x << _GRAVITY_BITS
        self._gy = y << _GRAVITY_BITS
        self._gz = z << _GRAVITY_BITS
        self.level_mg = self._fall_ms = 0
        if not self.wary:  # or a walk home would give new near misses after each stop
            self._near_misses = 0

    def feed(self, x_mg: int, y_mg: int, z_mg: int) -> int:
        """Takes the next sample. All that runs for every sample is here, since calls are slow on a board."""
        x = x_mg >> _STEP_BITS
        y = y_mg >> _STEP_BITS
        z = z_mg >> _STEP_BITS
        if self.still:
            dx = x - self._x
            dy = y - self._y
            dz = z - self._z
            if dx * dx + dy * dy + dz * dz <= _SLACK_SQUARED:
                return NOTHING
            self.still = False
            self._quiet_ms = 0
        elif self._fresh:
            self._fresh = False
            self._rest_at(x, y, z)

        x = self._x = (self._x + x) >> 1
        y = self._y = (self._y + y) >> 1
        z = self._z = (self._z + z) >> 1
        dx = x - (self._gx >> _GRAVITY_BITS)
        dy = y - (self._gy >> _GRAVITY_BITS)
        dz = z - (self._gz >> _GRAVITY_BITS)
        self._gx += dx
        self._gy += dy
        self._gz += dz
        push_squared = dx * dx + dy * dy + dz * dz
        weight_squared = x * x + y * y + z * z

        verdict = NOTHING
        push_ms = self._push_ms
        if push_ms and (
            push_squared <= _SLACK_SQUARED
            or dx * self._vx + dy * self._vy + dz * self._vz < 0
            or push_ms > _LONGEST_STROKE_MS
        ):
            verdict = self._end_push(push_ms)
            push_ms = 0
        if push_squared > _SLACK_SQUARED:
            self._vx += dx
            self._vy += dy
            self._vz += dz
            self._push_ms = push_ms + _SAMPLE_MS
        elif self._gap_ms <= _LONGEST_GAP_MS:
            self._gap_ms += _SAMPLE_MS

        # Up to _FALL_MS this counts weightless time. Above, it counts down the bouncing that is left.
        if weight_squared < _WEIGHTLESS_SQUARED:
            self._fall_ms = self._fall_ms + _SAMPLE_MS if self._fall_ms < _FALL_MS else _FALL_MS + _BOUNCING_MS
        elif self._fall_ms:
            self._fall_ms = self._fall_ms - _SAMPLE_MS if self._fall_ms > _FALL_MS else 0

        quiet_ms = 0
        if weight_squared > _LIGHTEST_SQUARED and (
            push_squared <= self._quiet_squared
            if weight_squared < _HEAVIEST_SQUARED
            else self._gap_ms > _LONGEST_GAP_MS and not self._push_ms
        ):
            quiet_ms = self._quiet_ms + _SAMPLE_MS
        self._quiet_ms = quiet_ms

        wild_ms = self._wild_ms
        if weight_squared > _SWUNG_SQUARED:
            push_squared *= _SWUNG_SQUARED_TIMES
        # A light egg is in flight, as between a runner's steps, which is not violent.
        if push_squared > self._violent_squared and weight_squared > _LIGHTEST_SQUARED:
            if self._overdue_ms > 0:
                self._overdue_ms -= _VIOLENT_WON_MS
            if wild_ms < _WILD_MS:
                self._wild_ms = wild_ms + _SAMPLE_MS
            elif not self.shaking:
                self.shaking = True
                self.lead_ms = _WILD_MS  # at the least
                self._patience_ms = _PATIENCE_MS
                self._set_settle()
                return SHAKE
        elif wild_ms > 0:
            self._wild_ms -= _WARY_DRAIN_MS if self.wary else _LULL_DRAIN_MS

        if self.shaking:
            self._overdue_ms += _SAMPLE_MS
            if not verdict and (quiet_ms > self._settle_ms or self._overdue_ms > _GIVE_UP_MS):
                verdict = SETTLE if quiet_ms > self._settle_ms else CANCEL
                self._end_shake()
            return verdict
        if weight_squared > self._peak_squared:
            self._peak_squared = weight_squared
        if self._hush_ms:
            self._hush_ms -= _SAMPLE_MS
            self._effort = 0
        elif quiet_ms >= _PAUSE_MS:
            if self._effort:
                verdict = self._near_miss(_BRIEF_EFFORT)
                self._effort = 0
            if quiet_ms >= _STILL_MS:
                self.still = True
                self._rest_at(x - dx, y - dy, z - dz)
        return verdict

    def _end_push(self, ms: int) -> int:
        x = self._vx * _SAMPLE_MS // ms
        y = self._vy * _SAMPLE_MS // ms
        z = self._vz * _SAMPLE_MS // ms
        self._vx = self._vy = self._vz = self._push_ms = 0
        mg = _length_mg(x, y, z)
        self.level_mg = max(mg, self.level_mg // 2)
        if not _SHORTEST_STROKE_MS <= ms <= _LONGEST_STROKE_MS:
            self._gap_ms = min(self._gap_ms + ms, _GIVE_UP_MS)
            if ms < _SHORTEST_STROKE_MS and mg > _KNOCK_MG:
                self._wild_ms //= 2
            return NOTHING

        strength = self._strength(x, y, z, mg, ms)
        if mg > _SNAP_MG and (mg > 2 * self._stroke_mg or not strength):
            self._patience_ms = _PATIENCE_MS
        elif strength and (ms < _STEP_STROKE_MS or abs(mg - self._stroke_mg) * 100 < mg * _EVEN_PERCENT):
            self._patience_ms = max(0, self._patience_ms - _PATIENCE_LOST_MS)
        verdict = NOTHING if self.shaking else self._count(strength, mg, ms)
        if self.shaking:
            if (strength and self._keeps_going(strength, mg, ms)) or mg > _RATTLE_MG:
                verdict = verdict or STROKE
            self._set_settle()
        self._sx = x
        self._sy = y
        self._sz = z
        self._stroke_mg = mg
        self._stroke_ms = ms
        self._gap_ms = 0
        return verdict

    def _strength(self, x: int, y: int, z: int, mg: int, ms: int) -> int:
        """A stroke's strength as a reversal of the last, or 0. One way is often weaker, so both strokes count."""
        last_mg = self._stroke_mg
        last_ms = self._stroke_ms
        longer_ms = max(ms, last_ms)
        back_percent = -_cosine_percent(x * self._sx + y * self._sy + z * self._sz, mg, last_mg)
        if (
            back_percent < _ARC_COSINE_PERCENT
            or self._gap_ms > _LONGEST_GAP_MS
            or longer_ms > min(ms, last_ms) * _UNEVEN_TIMES
            or (self._fall_ms > _FALL_MS and not self.shaking)
        ):
            return 0
        gx = self._gx >> _GRAVITY_BITS
        gy = self._gy >> _GRAVITY_BITS
        gz = self._gz >> _GRAVITY_BITS
        upright_percent = _cosine_percent(abs(x * gx + y * gy + z * gz), mg, _length_mg(gx, gy, gz))
        pace_percent = _BRISK_PERCENT if longer_ms < _STEP_STROKE_MS else _WARY_PERCENT if self.wary else 100
        upright_mg = self._upright_mg * upright_percent * pace_percent // 10_000
        force_mg = (mg + last_mg + min(mg, last_mg)) // 3  # the weaker counts twice, since a footfall is lopsided
        speed_mm_s = (mg * ms + last_mg * last_ms) // 200  # the mean of the two; 1 g is 10 m/s2
        return min(force_mg * back_percent // max(upright_mg, self._sideways_mg), speed_mm_s * 100 // self._speed_mm_s)

    def _count(self, strength: int, mg: int, ms: int) -> int:
        """Counts a stroke towards a shake, or a near miss."""
        self._effort = max(0, self._effort + min(strength, _MOST_EFFORT_STRENGTH) - _TREMOR_STRENGTH)
        if strength < _FULL_STRENGTH:
            self._points = self._peak_squared = 0
            self.lead_ms = ms
            return self._near_miss(_WEAK_EFFORT)
        self.lead_ms += self._gap_ms + ms
        self._points += min(self._reversal_points + min(mg, self._stroke_mg) // _MG_PER_POINT, _MOST_POINTS)
        if self._points < _SHAKE_POINTS:
            return NOTHING
        self._points = 0
        self.shaking = self._peak_squared > ((_ROCKED_MG + self._stroke_mg // 2) // _STEP_MG) ** 2
        return SHAKE if self.shaking else NOTHING

    def _keeps_going(self, strength: int, mg: int, ms: int) -> bool:
        """Whether a reversal is part of the shake. If so, it puts off the cancel and gives the force and pace."""
        won_ms = (self._gap_ms + ms) * max(strength, _LEAST_WON_PERCENT) // 100
        mg = (mg + self._stroke_mg) // 2
        ms = (ms + self._stroke_ms) // 2
        if strength < _FULL_STRENGTH and ms >= _STEP_STROKE_MS and mg * 100 < self._shake_mg * _TIRING_PERCENT:
            return False
        self._overdue_ms = max(0, self._overdue_ms - won_ms)
        self._shake_mg = mg
        self._shake_ms = ms
        return True

    def _set_settle(self) -> None:
        """Sets how quiet the egg must be, and for how long, to settle after this stroke."""
        patience_ms = self._patience_ms
        quiet_mg = max(_QUIET_LEAST_MG, self._shake_mg * _QUIET_FORCE_PERCENT // 100)
        self._quiet_squared = (
            min(quiet_mg, _WIND_UP_MG if patience_ms > _WIND_UP_MS else _QUIET_MOST_MG) // _STEP_MG
        ) ** 2
        self._settle_ms = max(_SETTLE_LEAST_MS, self._shake_ms * _SETTLE_STROKE_PERCENT // 100, patience_ms)

    def _near_miss(self, least_effort: int) -> int:
        if self._effort < least_effort or self._near_misses >= _MOST_NEAR_MISSES:
            return NOTHING
        self._near_misses += 1
        self._hush_ms = _HUSH_MS
        return NEAR_MISS
