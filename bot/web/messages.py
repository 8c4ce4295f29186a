"""What a page may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bot.engine.aim import Aim
from bot.engine.game import Refusal
from bot.engine.physics import Point

FARTHEST = 5000  # mm

Count = Annotated[int, Field(ge=0, lt=2**31)]
Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
Key = Annotated[int, Field(gt=0, le=2**53)]


class _Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False, frozen=True)


class Hello(_Message):
    type: Literal["hello"]
    ticket: str
    seen: Count | None = None


class Ping(_Message):
    type: Literal["ping"]


class Practise(_Message):
    type: Literal["practise"]


class _Aimed(_Message):
    decision: Count
    piece: str
    angle: Annotated[float, Field(ge=-180, le=180)]
    power: Annotated[float, Field(ge=1, le=100)]

    @property
    def aim(self) -> Aim:
        """To a tenth, as the buttons have it."""
        return Aim(self.angle, self.power).nudged()


class Aiming(_Aimed):
    type: Literal["aim"]


class Flick(_Aimed):
    type: Literal["flick"]
    key: Key


class _Dragged(_Message):
    decision: Count
    piece: str
    x: Coordinate
    y: Coordinate

    @property
    def spot(self) -> Point:
        return round(self.x, 1), round(self.y, 1)


class Holding(_Dragged):
    type: Literal["hold"]


class Drop(_Dragged):
    type: Literal["drop"]
    key: Key


class Choose(_Message):
    type: Literal["choose"]
    decision: Count
    choice: int
    key: Key


Question = Aiming | Holding
Command = Flick | Drop | Choose
Message = Hello | Ping | Practise | Question | Command
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def read(text: str | bytes) -> Message:
    try:
        return _MESSAGE.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        detail = "".join(f"“{name}”: " for name in first["loc"][1:2]) + first["msg"]  # for whoever wrote the client
        raise Refusal("That message was not understood ({detail}).", detail=detail, code="not_understood") from None
