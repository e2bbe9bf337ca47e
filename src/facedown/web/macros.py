"""Makes Jinja's macros cheap to call, as most of a page's time goes to them.

A macro that is imported without context sees nothing but its arguments. So, when those are plain data, its
HTML is remembered under them, and serves every seat and every step that passes the same. It cannot carry a
secret from one seat to another, as the second seat has already passed all that it was made from.
Arguments are compared by their values alone, so a macro must not ask whether it has a list or a tuple.
"""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

import jinja2
import markupsafe
import msgspec
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, Macro
from markupsafe import Markup

REMEMBERED_CHARACTERS = 4_000_000
_ENTRY_OVERHEAD = 200
_SHORT = 200

_escape_short = lru_cache(maxsize=4096)(markupsafe.escape)
_encode = msgspec.msgpack.Encoder().encode


class Memory:
    """HTML by what it was made from. When it is full it starts afresh, at the cost of a slow step."""

    def __init__(self) -> None:
        self._html: dict[tuple[Macro, bytes], str] = {}
        self.size = 0

    def remembering(self, macro: Macro) -> Callable[..., str]:
        known = self._html

        def call(*args: object, **kwargs: object) -> str:
            try:
                key = macro, _encode((args, kwargs))
            except (TypeError, OverflowError):  # Not plain data: an offer, say, or markup.
                return macro(*args, **kwargs)
            html = known.get(key)
            if html is None:
                html = macro(*args, **kwargs)
                self._keep(key, html)
            return html

        return call

    def forget(self) -> None:
        self._html.clear()
        self.size = 0

    def _keep(self, key: tuple[Macro, bytes], html: str) -> None:
        if self.size > REMEMBERED_CHARACTERS:
            self.forget()
        self._html[key] = html
        self.size += len(key[1]) + len(html) + _ENTRY_OVERHEAD


memory = Memory()


class _Template(jinja2.Template):
    def render(self, *args: Any, **kwargs: Any) -> str:
        """A context and its macros refer to each other, and would keep a view until the next collection."""
        contexts: list[Context] = []
        try:
            return super().render(*args, **kwargs, _contexts=contexts)
        finally:
            while contexts:
                contexts.pop().vars.clear()

    def new_context(self, vars: Any = None, shared: bool = False, locals: Any = None) -> Context:
        context = super().new_context(vars, shared, locals)
        context.parent.get("_contexts", []).append(context)
        return context

    def make_module(self, vars: Any = None, shared: bool = False, locals: Any = None) -> TemplateModule:
        module = super().make_module(vars, shared, locals)
        if vars is None and locals is None:
            for name, value in module.__dict__.items():
                if isinstance(value, Macro):
                    setattr(module, name, memory.remembering(value))
        return module


def escape(value: object) -> str:
    """As MarkupSafe's, whose slowest part is to wrap in `Markup` what is about to be joined as text."""
    if type(value) is Markup:
        return value
    if type(value) is jinja2.Undefined:  # An `if` with no `else`.
        return ""
    if type(value) is int:
        return str(value)
    if type(value) is str and len(value) < _SHORT:
        return _escape_short(value)
    return markupsafe.escape(value)


class _CodeGenerator(CodeGenerator):
    def visit_Template(self, node: jinja2.nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")

    def visit_Call(self, node: jinja2.nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call. Jinja's own first asks at length whether the callee wants the context."""
        self.visit(node.node, frame)
        self.write("(*()")  # Each argument is written after a comma.
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class Environment(jinja2.Environment):
    code_generator_class = _CodeGenerator
    template_class = _Template

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a chain of mappings, which is slow to copy for each render."""
        return super().make_globals(d) if d else self.globals
