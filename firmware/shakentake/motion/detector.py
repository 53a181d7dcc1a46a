"""Tells when the egg is shaken and when it settles, from milli-g samples at 100 Hz.

Take gravity away, and what is left of any motion is a chain of *pushes*: each lasts while the egg gains speed in
one direction. A push such as an arm makes is a *stroke*, and a stroke that at once undoes the one before is a
*reversal*. A knock is too short for a stroke, a tremor is too weak, and a snatch reverses only once.
A few reversals in a row are a shake, which settles when the next stroke is overdue.
Only lengths and angles are used, so the egg may be held any way up. docs/code/detector.md has the measurements.
"""

from shakentake import const

NOTHING = const(0)
STROKE = const(1)  # one more reversal of a shake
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

# What a reversal needs: (mean force up and down in mg, the same sideways, speed gained in mm/s), and then its points.
# A sine's mean is about two thirds of its peak. Walking bobs up and down, so a sideways shake may be weaker.
# A tremor or a buzz turns back before it has gained the speed.
_NEEDS = {"gentle": (450, 110, 300, 123), "normal": (460, 190, 420, 90), "firm": (850, 850, 700, 80)}
# A step's strokes last at least this long. Brisker ones need less force up and down; slow ones need more when wary.
_STEP_STROKE_MS = const(180)
_BRISK_PERCENT = const(75)
_WARY_PERCENT = const(120)
_SHORTEST_STROKE_MS = const(50)
_LONGEST_STROKE_MS = const(560)
_LONGEST_GAP_MS = const(100)
_UNEVEN_TIMES = const(4)  # a bounce or a footfall is a long flight and a short blow
_ARC_COSINE_PERCENT = const(60)  # a reversal may follow the arc of the wrist this far
# A reversal's strength is its force and speed as a percentage of those needed. Under this, it is a *faint* one.
_FULL_STRENGTH = const(100)
# Force earns more points, so a normal shake is four soft reversals in a row, three brisk ones or two hard ones.
_MG_PER_POINT = const(18)
_MOST_POINTS = const(220)
_SHAKE_POINTS = const(400)

# Faint reversals keep a tiring shake going. Steps are faint reversals too, but slow, and they start with a sudden
# drop in force.
_TIRING_PERCENT = const(80)  # of the force of the reversal before
# With neither reversals nor a rest, the egg is being carried off. Each reversal wins back time by its strength.
# A faint one wins back less than it took, so steps that pass for a shake cannot keep it going for ever.
_GIVE_UP_MS = const(1400)
_LEAST_WON_PERCENT = const(85)

# Each stroke adds to the effort as far as it is stronger than a tremor, and a weaker one takes some away.
_TREMOR_STRENGTH = const(55)
_MOST_EFFORT_STRENGTH = const(85)  # so that one hard snatch is not effort enough
_BRIEF_EFFORT = const(72)  # a near miss, if a pause follows
_WEAK_EFFORT = const(135)  # a near miss at once
_PAUSE_MS = const(200)
_HUSH_MS = const(1100)  # no effort counts for this long after a near miss
_MOST_NEAR_MISSES = const(3)  # until the egg is still or shaken, since walking is effort too

# A shake passes through weightlessness, but only a fall stays there. The bounces that follow are no shake.
_WEIGHTLESS_MG = const(350)
_FALL_MS = const(280)
_BOUNCING_MS = const(600)

# Quiet is judged against the shake itself, since a hand that has just stopped still wobbles.
_QUIET_FORCE_PERCENT = const(60)
_QUIET_LEAST_MG = const(256)
_QUIET_MOST_MG = const(900)
_QUIET_LIGHTEST_MG = const(500)  # at rest the egg weighs 1 g
_QUIET_HEAVIEST_MG = const(1500)
# Between two strokes the egg is quiet for about a third of one. Twice that is a stop.
_SETTLE_STROKE_PERCENT = const(70)
_SETTLE_LEAST_MS = const(80)

_SLACK_SQUARED = const((_SLACK_MG // _STEP_MG) ** 2)
_WEIGHTLESS_SQUARED = const((_WEIGHTLESS_MG // _STEP_MG) ** 2)
_LIGHTEST_SQUARED = const((_QUIET_LIGHTEST_MG // _STEP_MG) ** 2)
_HEAVIEST_SQUARED = const((_QUIET_HEAVIEST_MG // _STEP_MG) ** 2)


def _length_mg(x: int, y: int, z: int) -> int:
    """Of a vector in steps. Two of Newton's steps down from the sum of the sides, which come within 2%. Never zero."""
    squared = x * x + y * y + z * z
    length = abs(x) + abs(y) + abs(z) + 1
    length = (length + squared // length + 1) >> 1
    return ((length + squared // length + 1) >> 1) * _STEP_MG


def _cosine_percent(dot: int, a_mg: int, b_mg: int) -> int:
    """From two vectors' dot product in steps, and their lengths. It divides early to stay a small integer."""
    return dot * _STEP_MG // a_mg * (_STEP_MG * 100) // b_mg


class Detector:
    def __init__(self, sensitivity: str) -> None:
        self.tune(sensitivity)
        self.wary = False  # the game sets it while nobody plays, which is when the egg is carried about
        self.reset()

    def tune(self, sensitivity: str) -> None:
        """A shake that is under way goes on."""
        self._upright_mg, self._sideways_mg, self._speed_mm_s, self._reversal_points = _NEEDS[sensitivity]

    def reset(self) -> None:
        """Forgets all motion, and reports nothing."""
        self.still = False  # resting, or held calmly
        self.level_mg = 0  # the mean force of the latest pushes
        self.lead_ms = 0  # at SHAKE: how long ago its first stroke began
        self._fresh = True
        self._vx = self._vy = self._vz = self._push_ms = 0  # the sum of the push so far: the velocity gained
        self._stroke_mg = _SLACK_MG  # never zero, since it is a divisor
        self._stroke_ms = self._since_stroke_ms = self._shake_mg = self._settle_ms = 0
        self._end_shake()

    def skip(self) -> None:
        """Some samples were lost just here, and the next one joins on across the cut.

        Two lulls could meet at the cut and pass for a rest, so quiet is timed afresh. The strokes round the cut are
        dropped, because a stroke that is cut short would shorten the wait for a settle.
        """
        self._quiet_ms = 0
        if self.shaking:
            self._vx = self._vy = self._vz = self._push_ms = self._sx = self._sy = self._sz = self._overdue_ms = 0

    def _end_shake(self) -> None:
        self.shaking = False
        self._overdue_ms = self._points = self._effort = self._near_misses = self._quiet_ms = 0
        self._sx = self._sy = self._sz = 0  # the mean of the last stroke, which the next shake must not answer
        self._hush_ms = _STILL_MS  # the hand's wobble is no effort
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
        if not self.wary:  # a walk home has many stops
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
        if self._since_stroke_ms < _GIVE_UP_MS:
            self._since_stroke_ms += _SAMPLE_MS
        if self._push_ms and (
            push_squared <= _SLACK_SQUARED
            or dx * self._vx + dy * self._vy + dz * self._vz < 0
            or self._push_ms > _LONGEST_STROKE_MS
        ):
            verdict = self._end_push()
        if push_squared > _SLACK_SQUARED:
            self._vx += dx
            self._vy += dy
            self._vz += dz
            self._push_ms += _SAMPLE_MS

        # Up to _FALL_MS this counts weightless time. Above, it counts down the bouncing that is left.
        if weight_squared < _WEIGHTLESS_SQUARED:
            self._fall_ms = self._fall_ms + _SAMPLE_MS if self._fall_ms < _FALL_MS else _FALL_MS + _BOUNCING_MS
        elif self._fall_ms:
            self._fall_ms = self._fall_ms - _SAMPLE_MS if self._fall_ms > _FALL_MS else 0

        if push_squared <= self._quiet_squared and _LIGHTEST_SQUARED < weight_squared < _HEAVIEST_SQUARED:
            self._quiet_ms += _SAMPLE_MS
        else:
            self._quiet_ms = 0

        if self.shaking:
            self._overdue_ms += _SAMPLE_MS
            if not verdict and (self._quiet_ms > self._settle_ms or self._overdue_ms > _GIVE_UP_MS):
                verdict = SETTLE if self._quiet_ms > self._settle_ms else CANCEL
                self._end_shake()
        elif self._hush_ms:
            self._hush_ms -= _SAMPLE_MS
            self._effort = 0
        elif self._quiet_ms >= _PAUSE_MS:
            if self._effort:
                verdict = self._near_miss(_BRIEF_EFFORT)
                self._effort = 0
            if self._quiet_ms >= _STILL_MS:
                self.still = True
                self._rest_at(x - dx, y - dy, z - dz)
        return verdict

    def _end_push(self) -> int:
        ms = self._push_ms
        x = self._vx * _SAMPLE_MS // ms
        y = self._vy * _SAMPLE_MS // ms
        z = self._vz * _SAMPLE_MS // ms
        self._vx = self._vy = self._vz = self._push_ms = 0
        mg = _length_mg(x, y, z)
        self.level_mg = max(mg, self.level_mg // 2)
        if not _SHORTEST_STROKE_MS <= ms <= _LONGEST_STROKE_MS:
            return NOTHING

        strength = self._strength(x, y, z, mg, ms)
        verdict = NOTHING if self.shaking else self._count(strength, mg, ms)
        if self.shaking and strength and self._keeps_going(strength, mg, ms):
            verdict = verdict or STROKE
        self._sx = x
        self._sy = y
        self._sz = z
        self._stroke_mg = mg
        self._stroke_ms = ms
        self._since_stroke_ms = 0
        return verdict

    def _strength(self, x: int, y: int, z: int, mg: int, ms: int) -> int:
        """How well a stroke answers the last; 0 if it is no reversal. One way is often weaker, so both count."""
        last_mg = self._stroke_mg
        last_ms = self._stroke_ms
        longer_ms = max(ms, last_ms)
        back_percent = -_cosine_percent(x * self._sx + y * self._sy + z * self._sz, mg, last_mg)
        if (
            back_percent < _ARC_COSINE_PERCENT
            or self._since_stroke_ms - ms > _LONGEST_GAP_MS
            or longer_ms > min(ms, last_ms) * _UNEVEN_TIMES
            or (self._fall_ms > _FALL_MS and not self.shaking)
        ):
            return 0
        gx = self._gx >> _GRAVITY_BITS
        gy = self._gy >> _GRAVITY_BITS
        gz = self._gz >> _GRAVITY_BITS
        upright_percent = _cosine_percent(abs(x * gx + y * gy + z * gz), mg, _length_mg(gx, gy, gz))
        step_percent = _WARY_PERCENT if self.wary else 100
        pace_percent = _BRISK_PERCENT if longer_ms < _STEP_STROKE_MS else step_percent
        upright_mg = self._upright_mg * upright_percent * pace_percent // 10_000
        force_mg = (mg + last_mg + min(mg, last_mg)) // 3  # the weaker counts twice, since a footfall is lopsided
        speed_mm_s = (mg * ms + last_mg * last_ms) // 200  # the mean of the two; 1 g is 10 m/s2
        return min(force_mg * back_percent // max(upright_mg, self._sideways_mg), speed_mm_s * 100 // self._speed_mm_s)

    def _count(self, strength: int, mg: int, ms: int) -> int:
        """Counts a stroke towards a shake, or a near miss."""
        self._effort = max(0, self._effort + min(strength, _MOST_EFFORT_STRENGTH) - _TREMOR_STRENGTH)
        if strength < _FULL_STRENGTH:
            self._points = 0
            self.lead_ms = ms
            return self._near_miss(_WEAK_EFFORT)
        self.lead_ms += self._since_stroke_ms
        self._points += min(self._reversal_points + min(mg, self._stroke_mg) // _MG_PER_POINT, _MOST_POINTS)
        self.shaking = self._points >= _SHAKE_POINTS
        return SHAKE if self.shaking else NOTHING

    def _keeps_going(self, strength: int, mg: int, ms: int) -> bool:
        """Takes a reversal of a shake, and sets how quiet the egg must be, and for how long, to settle after it."""
        mg = (mg + self._stroke_mg) // 2
        ms = (ms + self._stroke_ms) // 2
        if strength < _FULL_STRENGTH and ms >= _STEP_STROKE_MS and mg * 100 < self._shake_mg * _TIRING_PERCENT:
            return False
        won_ms = self._since_stroke_ms * max(strength, _LEAST_WON_PERCENT) // 100
        self._overdue_ms = max(0, self._overdue_ms - won_ms)
        self._shake_mg = mg
        quiet = min(max(_QUIET_LEAST_MG, mg * _QUIET_FORCE_PERCENT // 100), _QUIET_MOST_MG) // _STEP_MG
        self._quiet_squared = quiet * quiet
        self._settle_ms = max(_SETTLE_LEAST_MS, ms * _SETTLE_STROKE_PERCENT // 100)
        return True

    def _near_miss(self, least_effort: int) -> int:
        if self._effort < least_effort or self._near_misses >= _MOST_NEAR_MISSES:
            return NOTHING
        self._near_misses += 1
        self._hush_ms = _HUSH_MS
        return NEAR_MISS
