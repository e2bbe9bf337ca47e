"""Reads a JSON object that is too large for memory, one member or one element of an array at a time."""

import codecs
import json
import re
from collections.abc import AsyncIterable, AsyncIterator

_SPACE = re.compile(r"[ \t\r\n]*")
_LONGEST_WORD = len(r"\ud83c\udca0")
_scan = json.JSONDecoder().raw_decode


class Malformed(ValueError):
    pass


class TooLong(ValueError):
    pass


class JsonStream:
    def __init__(self, chunks: AsyncIterable[bytes], longest: int) -> None:
        """`longest` is the most characters that one value may have."""
        self._pieces, self._longest = _decoded(chunks), longest
        self._text, self._at = "", 0
        self._passed = 0
        """Characters that came before `_text`."""

    async def members(self) -> AsyncIterator[str]:
        """The name of each. The caller reads its value, with `value` or `elements`."""
        async for _ in self._between("{", "}"):
            if await self.peek() != '"':
                raise self._malformed("a name in quotes is missing")
            name: str = json.loads(await self.value())
            await self._take(":")
            yield name
        if await self.peek():
            raise self._malformed("there is more after its end")

    async def elements(self) -> AsyncIterator[str]:
        async for _ in self._between("[", "]"):
            yield await self.value()

    async def value(self) -> str:
        """The text of the next value."""
        await self.peek()
        while True:
            try:
                end, fault = _scan(self._text, self._at)[1], None
            except json.JSONDecodeError as error:
                fault = self._malformed(error.msg.lower().removesuffix(" at"), error.pos)
                end = len(self._text) if error.msg.startswith("Unterminated") else error.pos
            except (ValueError, RecursionError):
                raise self._malformed("a value is too deep or a number too long") from None
            if end - self._at > self._longest:
                raise TooLong
            # So near the end of what has arrived, a number may go on, or a fault be only half a word.
            if end + _LONGEST_WORD < len(self._text) or not await self._read_on(len(self._text) - self._at):
                if fault:
                    raise fault
                text, self._at = self._text[self._at : end], end
                return text

    async def peek(self) -> str:
        """The next character that is not white space, or nothing at the end."""
        began = self._passed + self._at
        while True:
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._passed + self._at - began > self._longest:
                raise TooLong
            if self._at < len(self._text) or not await self._read_on(0):
                return self._text[self._at : self._at + 1]

    async def _between(self, opening: str, closing: str) -> AsyncIterator[None]:
        await self._take(opening)
        if await self.peek() != closing:
            yield
            while await self.peek() == ",":
                self._at += 1
                yield
        await self._take(closing)

    async def _take(self, mark: str) -> None:
        if await self.peek() != mark:
            raise self._malformed(f"“{mark}” is missing")
        self._at += 1

    async def _read_on(self, least: int) -> bool:
        """Adds more than `least` characters, if there are any, so that a long value is scanned few times."""
        more: list[str] = []
        least = min(least, self._longest - least)
        while least >= 0 and (piece := await anext(self._pieces, None)) is not None:
            more.append(piece)
            least -= len(piece)
        if more:
            self._text, self._passed = "".join([self._text[self._at :], *more]), self._passed + self._at
            self._at = 0
        return bool(more)

    def _malformed(self, why: str, at: int | None = None) -> Malformed:
        return Malformed(f"{why} (character {self._passed + (self._at if at is None else at):,})")


async def _decoded(chunks: AsyncIterable[bytes]) -> AsyncIterator[str]:
    """An editor or a shell may have saved it as UTF-16, which its first four bytes show."""
    rest, start = aiter(chunks), b""
    while len(start) < 4 and (chunk := await anext(rest, None)) is not None:
        start += chunk
    decode = codecs.getincrementaldecoder(json.detect_encoding(start))().decode
    try:
        yield decode(start)
        async for chunk in rest:
            yield decode(chunk)
        decode(b"", final=True)
    except UnicodeError:
        raise Malformed("it is not text") from None
