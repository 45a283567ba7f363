"""A row of weights as one SIMD value for numba, and the int methods that numba lacks.

Numba does not vectorise short loops over rows, and the trainer is little else.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir  # type: ignore[import-untyped,import-not-found,unused-ignore]
from numba import extending, njit, types
from numba.core import cgutils

from cart.games.poker.coach.features import LANES

F = TypeVar("F", bound=Callable[..., Any])
_numba: Any = extending
_types: Any = types
_cgutils: Any = cgutils
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_ZERO = ir.Constant(_VECTOR, None)
_INT = ir.IntType(32)

_RowType = type("RowType", (types.Type,), {})
_ROW = _RowType("Row")
_numba.register_model(_RowType)(
    lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _VECTOR)
)


def compiled(function: F) -> F:
    return cast(F, njit(error_model="numpy")(function))


def kernel(function: F) -> F:
    """Compiled without reference counts, which is much faster but cannot make arrays."""
    jit: Any = njit
    return cast(F, jit(error_model="numpy", _nrt=False, forceinline=True)(function))


def _instruction(result: Any, emit: Callable[..., Any]) -> Any:
    """A function for compiled code. `emit` gets the builder and the arguments as LLVM values."""

    def generate(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
        values = [
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(
                signature.args[0], _cgutils.unpack_tuple(builder, packed[0]), strict=True
            )
        ]
        made = emit(builder, *values)
        return context.get_dummy_value() if result is types.none else made

    def typed(context: Any, *arguments: Any) -> Any:
        return result(_types.StarArgTuple.from_types(arguments)), generate

    return _numba.intrinsic(typed)


def _address(builder: Any, table: Any, row: Any) -> Any:
    return builder.gep(builder.bitcast(table, _VECTOR.as_pointer()), [row])


def _spread(builder: Any, number: Any) -> Any:
    single = builder.fptrunc(number, ir.FloatType()) if number.type == ir.DoubleType() else number
    first = builder.insert_element(_ZERO, single, _INT(0))
    return builder.shuffle_vector(first, _ZERO, ir.Constant(ir.VectorType(_INT, LANES), None))


def _signed(builder: Any, sign: Any, value: Any) -> Any:
    """`value`, negated in the lanes where `sign` is negative. signed(a, a) is abs(a)."""
    return builder.select(builder.fcmp_ordered("<", sign, _ZERO), builder.fneg(value), value)


def _dot(builder: Any, one: Any, other: Any) -> Any:
    # In doubles, so that rounded weights give exactly what the game's integers give.
    wide = ir.VectorType(ir.DoubleType(), LANES)
    terms = builder.fmul(builder.fpext(one, wide), builder.fpext(other, wide))
    count = LANES
    while count := count // 2:
        low, high = (
            builder.shuffle_vector(terms, terms, ir.VectorType(_INT, count)(list(lanes)))
            for lanes in (range(count), range(count, 2 * count))
        )
        terms = builder.fadd(low, high)
    return builder.extract_element(terms, _INT(0))


load = _instruction(_ROW, lambda b, table, row: b.load(_address(b, table, row), align=4))
store = _instruction(
    types.none, lambda b, table, row, value: b.store(value, _address(b, table, row), align=4)
)
spread = _instruction(_ROW, _spread)
dot = _instruction(types.float64, _dot)
signed = _instruction(_ROW, _signed)
_add = _instruction(_ROW, lambda b, one, other: b.fadd(one, other, flags=["fast"]))
_multiply = _instruction(_ROW, lambda b, one, other: b.fmul(one, other, flags=["fast"]))
_ones = _instruction(types.int64, lambda b, number: b.ctpop(number))
_zeros = _instruction(types.int64, lambda b, number: b.ctlz(number, ir.IntType(1)(0)))

_numba.overload(operator.add)(lambda a, b: (lambda a, b: _add(a, b)) if a == _ROW else None)
_numba.overload(operator.mul)(lambda a, b: (lambda a, b: _multiply(a, b)) if a == _ROW else None)
_numba.overload_method(types.Integer, "bit_count")(lambda n: lambda n: _ones(n))
_numba.overload_method(types.Integer, "bit_length")(lambda n: lambda n: 64 - _zeros(n))
