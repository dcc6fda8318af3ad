"""The net file: a line of magic, a line of JSON, then compressed little-endian arrays.

The JSON gives the format's version, the net's shape, its blocks of inputs by name and a checksum.
A block that the file lacks is zero, so a net keeps loading when later releases add inputs.
"""

import array
import functools
import json
import math
import os
import sys
import zlib
from pathlib import Path
from typing import Any

from stockfinch.engine import InputError, Ruleset
from stockfinch.engine.internal import Field, parse_document
from stockfinch.search.features._blocks import BASE_BLOCKS, BLOCKS
from stockfinch.search.net._net import SIZES, Net
from stockfinch.search.net._planes import join_planes, split_planes

NET_VERSION = 2
DEFAULT_NET = Path(__file__).parent / "data" / "default.net"
EXPANSIONS_NET = DEFAULT_NET.with_name("expansions.net")

_MAGIC = b"Stockfinch net\n"
_MAX_FILE_BYTES = 32 << 20
_BASE_CATEGORIES = SIZES["categories"][0]


def shipped_net(ruleset: Ruleset) -> Path:
    return DEFAULT_NET if ruleset.is_base else EXPANSIONS_NET


def load_net(path: str | os.PathLike[str] | None = None) -> Net:
    """The shipped net, or the one in a file. Searchers share the nets that they load."""
    file = DEFAULT_NET if path is None else Path(path)
    try:
        status = file.stat()
        return _load(file.resolve(), status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise InputError(f"{file}: cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise InputError(f"{file}: {error}") from None


def encode_net(net: Net, notes: dict[str, Any]) -> bytes:
    """``notes`` say how the net was made. Loading ignores them."""
    is_base = net.shape["categories"] == _BASE_CATEGORIES
    blocks = BASE_BLOCKS if is_base else BLOCKS
    payload = b"".join(_little_endian(part.cast("B"), part.format) for part in _parts(net, blocks))
    header = {
        "version": NET_VERSION,
        "shape": net.shape,
        "blocks": {name: len(block) for name, block in blocks.items()},
        "crc32": zlib.crc32(payload),
        "notes": notes,
    }
    # Weights have no repeats to find but runs of zeros.
    packer = zlib.compressobj(strategy=zlib.Z_RLE)
    packed = packer.compress(split_planes(payload)) + packer.flush()
    return _MAGIC + json.dumps(header).encode() + b"\n" + packed


def notes_of(content: bytes) -> object:
    """The notes in a net file, or None if it has none that can be read."""
    try:
        return parse_document(content.removeprefix(_MAGIC).partition(b"\n")[0]).get("notes")
    except InputError:
        return None


@functools.lru_cache(maxsize=4)
def _load(file: Path, modified: int, size: int) -> Net:
    with file.open("rb") as stream:
        if stream.read(len(_MAGIC)) != _MAGIC:
            raise InputError("is not a Stockfinch net")
        if size > _MAX_FILE_BYTES:
            raise InputError(f"is larger than the limit of {_MAX_FILE_BYTES >> 20} MB")
        header, compressed = parse_document(stream.readline().decode("latin-1")), stream.read()
    Field(header.get("version", 0), "version", InputError).version(NET_VERSION)
    net = Net(_shape(Field(header.get("shape"), "shape", InputError)))
    parts = _parts(net, _blocks(Field(header.get("blocks"), "blocks", InputError)))
    payload = _decompress(compressed, sum(part.nbytes for part in parts))
    if zlib.crc32(payload) != header.get("crc32"):
        raise InputError("is damaged: its checksum does not match")
    start = 0
    for part in parts:
        part.cast("B")[:] = _little_endian(payload[start : start + part.nbytes], part.format)
        start += part.nbytes
        if part.format == "f" and not all(math.isfinite(x) and abs(x) < 1e4 for x in part):
            raise InputError("is damaged: it holds a number that is out of range")
    return net


def _shape(given: Field) -> dict[str, int]:
    shape = {"categories": _BASE_CATEGORIES, "denial": 0}
    for name, size in given.entries():
        if type(size.value) is not int or size.value not in SIZES.get(name, ()):
            expected = ", ".join(map(str, SIZES.get(name, ["none"])))
            size.refuse(f"is a size that this Stockfinch cannot run; expected {expected}")
        shape[name] = size.value
    if missing := SIZES.keys() - shape.keys():
        given.refuse(f"lacks its {min(missing)}")
    return shape


def _blocks(listed: Field) -> dict[str, range]:
    blocks = {}
    for name, size in listed.entries():
        if name not in BLOCKS:
            size.refuse("is an input that only a newer Stockfinch knows")
        blocks[name] = BLOCKS[name][: size.integer(1, len(BLOCKS[name]))]
    return blocks


def _parts(net: Net, blocks: dict[str, range]) -> list[memoryview]:
    arrays = net.arrays()
    rows, width = arrays.pop("rows"), net.shape["width"]
    first_layer = [rows[block.start * width : block.stop * width] for block in blocks.values()]
    return [*first_layer, *filter(len, arrays.values())]


def _decompress(compressed: bytes, size: int) -> memoryview:
    try:
        planes = zlib.decompressobj().decompress(compressed, size + 1)
    except zlib.error:
        raise InputError("is damaged: it does not decompress") from None
    if len(planes) != size:
        raise InputError("is damaged: it is cut short, or too long")
    return memoryview(join_planes(planes))


def _little_endian(data: memoryview, code: str) -> memoryview:
    if sys.byteorder == "little":
        return data
    numbers = array.array(code, data.tobytes())
    numbers.byteswap()
    return memoryview(numbers).cast("B")
