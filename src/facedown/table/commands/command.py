from typing import Annotated

from msgspec import Meta, Struct

from facedown.table.step import Step

Number = Annotated[int, Meta(ge=0, le=2**53)]
Key = Annotated[str, Meta(max_length=200)] | Number | None


class Command(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    key: Key = None
    """A seat that repeats a key gets the first answer again, and changes nothing."""

    def run(self, step: Step) -> None:
        """Changes the step, or raises a `Refusal`."""
        raise NotImplementedError
