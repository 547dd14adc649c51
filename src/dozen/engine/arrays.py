"""`vec[item]`: an array of fixed length, whose numbers compiled code reads without boxing them.

mypyc takes the name for librt's, and calls that library itself. This module is never compiled,
so interpreted code gets the standard library's nearest type, and runs where librt is missing.
Use only what both have: indexes, slices, `len` and loops. A slice is a copy.
"""

from array import array
from functools import partial
from typing import TYPE_CHECKING

from mypy_extensions import i32

if TYPE_CHECKING:
    from librt.vecs import vec as vec
else:

    class vec:
        def __class_getitem__(cls, item):
            return partial(array, "i") if item is i32 else list  # NumPy looks at those of i32
