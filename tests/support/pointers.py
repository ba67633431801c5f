"""Real input, at points in the viewport. A pointer has `down`, `move`, `up`, `tap` and `drag`."""


class Pointer:
    def tap(self, x, y):
        self.down(x, y)
        self.up()

    def drag(self, start, end, steps=5):
        self.down(*start)
        for step in range(1, steps + 1):
            self.move(*(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)))
        self.up()


class Mouse(Pointer):
    def __init__(self, page):
        self._mouse = page.mouse

    def down(self, x, y):
        self._mouse.move(x, y)
        self._mouse.down()

    def move(self, x, y):
        self._mouse.move(x, y)

    def up(self):
        self._mouse.up()


class Touch(Pointer):
    """Fingers, through the browser's own input pipeline: they scroll, and emit mouse events too."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._fingers = {}

    def down(self, x, y, finger=0):
        self._fingers[finger] = {"x": x, "y": y, "id": finger}
        self._send("touchStart", self._fingers.values())

    def move(self, x, y, finger=0):
        self._fingers[finger] = {"x": x, "y": y, "id": finger}
        self._send("touchMove", self._fingers.values())

    def up(self, finger=0):
        self._send("touchEnd", [self._fingers.pop(finger)])

    def cancel(self):
        self._fingers.clear()
        self._send("touchCancel", [])

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
