"""The nRF52833's peripherals, as far as the runtime uses them. Names and offsets are the product specification's."""

from collections import defaultdict, deque

from support.microbit.processor import Memory

_EVENTS, _SHORTS, _INTEN, _INTENSET, _INTENCLR = 0x100, 0x200, 0x300, 0x304, 0x308
PAGE_BYTES = 4096


class Peripheral:
    """All share one layout: tasks, then events, shortcuts, interrupt enables and plain registers."""

    def __init__(self, cpu, base):
        self.cpu = cpu
        self.registers = defaultdict(int)
        self._irq = base >> 12 & 0x3F
        self._events = 0  # one bit each, in the order of the interrupt enables
        self._awaited = {}
        cpu.uc.mmio_map(base, 0x1000, self.read, None, self.write, None)

    def task(self, offset):
        pass

    def signal(self, *events):
        for event in events:
            self._events |= 1 << (event - _EVENTS) // 4
        self._drive_line()

    def signal_when_polled(self, event, after_us, polled=None):
        """The runtime waits for some events in a loop. That loop is skipped, and its time is charged at once."""
        self._awaited[polled or event] = event, after_us

    def read(self, uc, offset, size, _):
        if offset in self._awaited:
            event, after_us = self._awaited.pop(offset)
            self.cpu.spend(after_us)
            self.signal(event)
        if _EVENTS <= offset < _SHORTS:
            return self._events >> (offset - _EVENTS) // 4 & 1
        return self.registers[_INTEN if offset in (_INTENSET, _INTENCLR) else offset]

    def write(self, uc, offset, size, value, _):
        if offset < _EVENTS:
            self.task(offset)
            return
        if offset < _SHORTS:
            self._events &= ~(1 << (offset - _EVENTS) // 4)
        elif offset == _INTENSET:
            self.registers[_INTEN] |= value
        elif offset == _INTENCLR:
            self.registers[_INTEN] &= ~value
        else:
            self.registers[offset] = value
        self._drive_line()

    def _drive_line(self):
        if self._events & self.registers[_INTEN]:
            self.cpu.lines |= 1 << self._irq
        else:
            self.cpu.lines &= ~(1 << self._irq)


class ClockAndPower(Peripheral):
    RESETREAS = 0x400

    def __init__(self, cpu):
        super().__init__(cpu, 0x4000_0000)
        self.registers[self.RESETREAS] = 1  # the reset pin; after power-on the runtime would wait a second

    def task(self, offset):
        self.signal(_EVENTS + offset // 2)  # either clock has started


class RandomNumbers(Peripheral):
    VALRDY, VALUE = 0x100, 0x508

    def __init__(self, cpu, chance):
        super().__init__(cpu, 0x4000_D000)
        self._chance = chance

    def read(self, uc, offset, size, _):
        return self._chance.randrange(256) if offset == self.VALUE else int(offset == self.VALRDY)


class SystemTimer(Peripheral):
    """TIMER1, which the runtime starts once and leaves counting microseconds.

    Its interrupts come late, at the next multiple of `step_us`. The runtime then does all that is due in one go.
    """

    CAPTURE, COMPARE, CC = 0x40, 0x140, 0x540
    LEAP_US = 1000

    def __init__(self, cpu, step_us):
        super().__init__(cpu, 0x4000_9000)
        self._step_us = step_us
        self._started_us = cpu.now_us

    def _count(self):
        return int(self.cpu.now_us - self._started_us) & 0xFFFF_FFFF

    def read(self, uc, offset, size, _):
        return self.registers[offset] if offset >= self.CC else super().read(uc, offset, size, _)

    def write(self, uc, offset, size, value, _):
        if self.CAPTURE <= offset < _EVENTS:
            self.registers[self.CC + offset - self.CAPTURE] = self._count()
            return
        super().write(uc, offset, size, value, _)
        if offset >= self.CC:
            # Our clock moves a slice at a time, so it can leap past a deadline that the runtime has just worked out.
            ahead_us = (value - self._count() + self.LEAP_US) % 2**32 - self.LEAP_US
            self.cpu.after(max(1, ahead_us) + -value % self._step_us, lambda: self._compare(offset, value))

    def _compare(self, register, value):
        if self.registers[register] == value:
            self.signal(self.COMPARE + register - self.CC)


class FlashController(Peripheral):
    """The processor stands still while flash is written or erased, and a write can only clear bits."""

    READY, ERASEPAGE = 0x400, 0x508
    WRITE_US, ERASE_US = 41, 85_000
    FILES = slice(0x6D000, 0x73000)

    def __init__(self, cpu):
        super().__init__(cpu, 0x4001_E000)
        self._settled = cpu.flash[self.FILES]

    def read(self, uc, offset, size, _):
        self._settle()
        return int(offset == self.READY)

    def _settle(self):
        written = self.cpu.flash[self.FILES]
        if written != self._settled:
            self._settled = (int.from_bytes(written) & int.from_bytes(self._settled)).to_bytes(len(written))
            self.cpu.flash[self.FILES] = self._settled
            self.cpu.now_us += self.WRITE_US

    def write(self, uc, offset, size, value, _):
        self._settle()
        if offset == self.ERASEPAGE:
            self.cpu.flash[value : value + PAGE_BYTES] = b"\xff" * PAGE_BYTES
            self._settled = self.cpu.flash[self.FILES]
            self.cpu.now_us += self.ERASE_US


class Serial(Peripheral):
    """UARTE0 at 115,200 baud. Bytes arrive at that pace whether or not the runtime has room for them."""

    STARTRX, STARTTX, STOPTX = 0x0, 0x8, 0xC
    RXDRDY, ENDRX, ENDTX, RXSTARTED, TXSTOPPED = 0x108, 0x110, 0x120, 0x14C, 0x158
    RXD_PTR, RXD_MAXCNT, RXD_AMOUNT, TXD_PTR, TXD_MAXCNT = 0x534, 0x538, 0x53C, 0x544, 0x548
    BYTE_US = 87

    def __init__(self, cpu, on_output):
        super().__init__(cpu, 0x4000_2000)
        self._on_output = on_output
        self._typed = deque()
        self._received = None  # into the present buffer, once there is one

    def type(self, data):
        if data and not self._typed:
            self.cpu.after(self.BYTE_US, self._receive)
        self._typed.extend(data)

    def task(self, offset):
        if offset == self.STARTRX:
            self._received = 0
            self.signal(self.RXSTARTED)
        elif offset == self.STARTTX:
            self._on_output(self.cpu.read(self.registers[self.TXD_PTR], self.registers[self.TXD_MAXCNT]))
            self.cpu.after(self.BYTE_US, lambda: self.signal(self.ENDTX))
        elif offset == self.STOPTX:
            self.signal(self.TXSTOPPED)

    def _receive(self):
        # The chip's own small queue covers a late interrupt, so a byte waits for the one before it.
        if self._received is not None and not self.read(None, self.RXDRDY, 4, None):
            self.cpu.write(self.registers[self.RXD_PTR] + self._received, bytes([self._typed.popleft()]))
            self._received += 1
            self.signal(self.RXDRDY)
            if self._received == self.registers[self.RXD_MAXCNT]:
                self.registers[self.RXD_AMOUNT] = self._received
                self.signal(self.ENDRX)
                self.task(self.STARTRX)
        if self._typed:
            self.cpu.after(self.BYTE_US, self._receive)


class I2c(Peripheral):
    """TWIM1 at 400 kHz."""

    STARTRX, STARTTX, STOP = 0x0, 0x8, 0x14
    STOPPED, ERROR, SUSPENDED = 0x104, 0x124, 0x148
    RXD_PTR, RXD_MAXCNT, TXD_PTR, TXD_MAXCNT, ADDRESS = 0x534, 0x538, 0x544, 0x548, 0x588
    LASTTX_SUSPEND = 1 << 8
    BYTE_US = 23

    def __init__(self, cpu, chips):
        super().__init__(cpu, 0x4000_4000)
        self._chips = chips

    def task(self, offset):
        registers = self.registers
        if offset == self.STOP:
            self.signal(self.STOPPED)
        if offset not in (self.STARTRX, self.STARTTX):
            return
        chip = self._chips.get(registers[self.ADDRESS])
        if not chip:
            self.signal(self.ERROR)
            return
        if offset == self.STARTTX:
            data = self.cpu.read(registers[self.TXD_PTR], registers[self.TXD_MAXCNT])
            chip.write(data)
        else:
            data = chip.read(registers[self.RXD_MAXCNT])
            self.cpu.write(registers[self.RXD_PTR], data)
        ending = self.SUSPENDED if registers[_SHORTS] & self.LASTTX_SUSPEND else self.STOPPED
        self.signal_when_polled(ending, self.BYTE_US * (1 + len(data)), polled=self.ERROR)


class Pins:
    """Both GPIO ports, and GPIOTE's port event, which ends a deep sleep. An input is high unless it is pulled low."""

    OUT, OUTSET, OUTCLR, IN, LATCH, PIN_CNF = 0x504, 0x508, 0x50C, 0x510, 0x520, 0x700
    PORT_1 = 0x300
    PORT_EVENT, GPIOTE_IRQ = 0x17C, 6
    SENSE_LOW = 3

    def __init__(self, cpu):
        self._cpu = cpu
        self._registers = defaultdict(int, {self.IN: 0xFFFF_FFFF, self.PORT_1 + self.IN: 0xFFFF_FFFF})
        self._gpiote = cpu.map_memory(0x4000_6000, Memory(0x1000))
        cpu.uc.mmio_map(0x5000_0000, 0x1000, self._read, None, self._write, None)

    @property
    def outputs(self):
        return self._registers[self.OUT]

    def pull_low(self, pin, low):
        registers = self._registers
        fell = low and registers[self.IN] >> pin & 1
        registers[self.IN] = registers[self.IN] & ~(1 << pin) | (not low) << pin
        if fell and registers[self.PIN_CNF + 4 * pin] >> 16 & 3 == self.SENSE_LOW:
            registers[self.LATCH] |= 1 << pin
            self._gpiote.set_word(self.PORT_EVENT, 1)
            self._cpu.pend(self.GPIOTE_IRQ)

    def _read(self, uc, offset, size, _):
        return self._registers[offset]

    def _write(self, uc, offset, size, value, _):
        if offset == self.OUTSET:
            self._registers[self.OUT] |= value
        elif offset == self.OUTCLR:
            self._registers[self.OUT] &= ~value
        elif offset in (self.LATCH, self.PORT_1 + self.LATCH):
            self._registers[offset] &= ~value
        else:
            self._registers[offset] = value


class Radio(Peripheral):
    """`on_send(address, payload)` hears each packet. The address is the channel, base and prefix together."""

    TXEN, RXEN, START, DISABLE = 0x0, 0x4, 0x8, 0x10
    READY, END, DISABLED = 0x100, 0x10C, 0x110
    CRCSTATUS, PACKETPTR, FREQUENCY, PCNF1, BASE0, PREFIX0 = 0x400, 0x504, 0x508, 0x518, 0x51C, 0x524
    RAMP_UP_US, BYTE_US, FRAMING_BYTES = 140, 8, 9

    def __init__(self, cpu, on_send):
        super().__init__(cpu, 0x4000_1000)
        self.registers[self.CRCSTATUS] = 1
        self.listening = False
        self._on_send = on_send
        self._sending = False

    @property
    def address(self):
        return tuple(self.registers[register] for register in (self.FREQUENCY, self.BASE0, self.PREFIX0))

    def task(self, offset):
        if offset in (self.TXEN, self.RXEN):
            self._sending = offset == self.TXEN
            self.signal_when_polled(self.READY, self.RAMP_UP_US)
        elif offset == self.DISABLE:
            self.listening = False
            self.signal(self.DISABLED)
        elif offset == self.START and self._sending:
            packet = self.registers[self.PACKETPTR]
            payload = self.cpu.read(packet + 1, self.cpu.read(packet, 1)[0])
            self.signal_when_polled(self.END, self.BYTE_US * (self.FRAMING_BYTES + len(payload)))
            self._on_send(self.address, payload)
        elif offset == self.START:
            self.listening = True

    def hear(self, address, payload):
        if self.listening and address == self.address:
            longest = self.registers[self.PCNF1] & 0xFF
            self.cpu.write(self.registers[self.PACKETPTR], bytes([len(payload)]) + payload[:longest])
            self.listening = False
            self.signal(self.END)
