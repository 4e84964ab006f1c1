"""Makes mypy check `model.but(field=value)` against the model's fields.

Python's types cannot say "any of this class's fields, by keyword", so `but` takes `**changes`.
"""

from collections.abc import Callable

from mypy.expandtype import expand_type_by_instance
from mypy.maptype import map_instance_to_supertype
from mypy.nodes import ARG_NAMED_OPT, Var
from mypy.plugin import MethodSigContext, Plugin
from mypy.types import FunctionLike, Instance, Type, TypeVarType, get_proper_type

_FROZEN = "stillpoint_desktop.base.model.Frozen"


def _fields_of(model: Instance) -> dict[str, Type]:
    fields = {}
    for owner in reversed(model.type.mro):
        if owner.has_base(_FROZEN):
            as_owner = map_instance_to_supertype(model, owner)
            for name, symbol in owner.names.items():
                field = symbol.node
                if isinstance(field, Var) and field.type and not name.startswith(("_", "model_")):
                    fields[name] = expand_type_by_instance(field.type, as_owner)
    return fields


def _signature_of_but(context: MethodSigContext) -> FunctionLike:
    model = get_proper_type(context.type)
    if isinstance(model, TypeVarType):
        model = get_proper_type(model.upper_bound)
    if not (isinstance(model, Instance) and model.type.has_base(_FROZEN)):
        return context.default_signature
    fields = _fields_of(model)
    return context.default_signature.copy_modified(
        arg_names=list(fields),
        arg_types=list(fields.values()),
        arg_kinds=[ARG_NAMED_OPT] * len(fields),
    )


class _CheckedCopies(Plugin):
    def get_method_signature_hook(
        self, fullname: str
    ) -> Callable[[MethodSigContext], FunctionLike] | None:
        return _signature_of_but if fullname.endswith(".but") else None


def plugin(_version: str) -> type[Plugin]:
    return _CheckedCopies
