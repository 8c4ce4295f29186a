"""Drawing the same art larger, with no pixel enlarged."""

from renderers.kit.canvas import Canvas
from renderers.kit.stage import Sprite


class ZoomedCanvas(Canvas):
    """A centred canvas whose sprite comes out `zoom` times the size. `zoom * scale` must be a whole number."""

    def __init__(self, width: int, height: int, zoom: float, scale: int = 4) -> None:
        super().__init__(width, height, round(scale * zoom), centred=True)
        self._zoom, self._oversize = zoom, scale

    def sprite(self, shadow: float = 0) -> Sprite:
        finished = Canvas(0, 0, self._oversize)
        finished.image = self.image
        return finished.sprite(shadow * self._zoom)
