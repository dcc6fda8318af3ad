# What the Cython of the other folders may use of this one. It is no part of the public API.

from stockfinch.engine._board cimport Board
