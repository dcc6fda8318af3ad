import json
import math
import pickle
import struct

import pytest
from played_games import turn_start

from stockfinch.engine import Game, InputError
from stockfinch.search import Limit, Searcher
from stockfinch.search.features._blocks import BASE_BLOCKS, BLOCKS
from stockfinch.search.net import _net_file
from stockfinch.search.net._net import Net
from stockfinch.search.net._net_file import DEFAULT_NET, EXPANSIONS_NET, encode_net, load_net
from stockfinch.search.net._planes import join_planes, split_planes

SHIPPED = DEFAULT_NET.read_bytes()
SHAPE = load_net().shape


def with_header(**changes):
    magic, header, payload = SHIPPED.split(b"\n", 2)
    return b"\n".join([magic, json.dumps(json.loads(header) | changes).encode(), payload])


def with_nan():
    net = Net(SHAPE)
    net.arrays()["output_bias"][3] = math.nan
    return encode_net(net, {})


@pytest.mark.parametrize("file", [DEFAULT_NET, EXPANSIONS_NET], ids=["base", "expansions"])
def test_a_shipped_net_is_small_and_reads_back_equal(tmp_path, file):
    assert file.stat().st_size < 12_000_000
    (tmp_path / "copy.net").write_bytes(encode_net(load_net(file), {"note": "a copy"}))
    copy = load_net(tmp_path / "copy.net")
    assert copy is not load_net(file)
    assert copy.arrays() == load_net(file).arrays()


def test_the_ruleset_chooses_the_net_unless_one_is_named():
    for rules, own, other in [
        ({}, DEFAULT_NET, EXPANSIONS_NET),
        ({"expansions": "asia"}, EXPANSIONS_NET, DEFAULT_NET),
    ]:
        game = Game(seed=1, **rules)
        opinions = [Searcher(net=net).evaluate(game, 1) for net in (None, own, other)]
        assert opinions[0] == opinions[1] != opinions[2]


def test_every_16_bit_weight_survives_the_planes_and_small_ones_leave_no_high_byte():
    every = struct.pack("<65536h", *range(-32768, 32768))
    assert join_planes(bytes(split_planes(every))) == every
    assert not any(split_planes(struct.pack("<256h", *range(-128, 128)))[256:])


def test_a_net_from_before_a_block_was_added_or_grew_still_loads(tmp_path, monkeypatch):
    older = {name: block for name, block in BASE_BLOCKS.items() if name != "eggs"}
    older["active-bird"] = older["active-bird"][:180]
    with monkeypatch.context() as patch:
        patch.setattr(_net_file, "BASE_BLOCKS", older)
        (tmp_path / "old.net").write_bytes(encode_net(load_net(), {}))
    old, width = load_net(tmp_path / "old.net"), SHAPE["width"]
    for name, block in BLOCKS.items():
        kept = slice(block.start * width, (block.start + len(older.get(name, ()))) * width)
        assert old.arrays()["rows"][kept] == load_net().arrays()["rows"][kept]
        assert not any(old.arrays()["rows"][kept.stop : block.stop * width])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "is not a Stockfinch net"),
        (lambda: pickle.dumps({"weights": []}), "is not a Stockfinch net"),
        (lambda: SHIPPED[:40], "line 1"),
        (lambda: SHIPPED[:-5000], "cut short"),
        (lambda: SHIPPED[:5000] + bytes(100) + SHIPPED[5100:], "is damaged"),
        (lambda: SHIPPED + bytes(33 << 20), "larger than the limit of 32 MB"),
        (lambda: with_header(crc32=1), "checksum"),
        (lambda: with_header(version=99), "newer"),
        (lambda: with_header(shape={**SHAPE, "width": 250}), "shape"),
        (lambda: with_header(shape={**SHAPE, "width": 256}), "too long"),
        (lambda: with_header(blocks={"nectar": 7}), "nectar"),
        (lambda: with_header(blocks={"clock": 10**9}), "clock"),
        (lambda: with_header(blocks=[]), "blocks"),
        (with_nan, "out of range"),
    ],
)
def test_a_bad_net_is_refused_by_name_and_cause(tmp_path, content, cause):
    (tmp_path / "bad.net").write_bytes(content())
    with pytest.raises(InputError, match=rf"bad\.net: .*{cause}"):
        Searcher(net=tmp_path / "bad.net")


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "none.net", tmp_path):
        with pytest.raises(InputError, match="cannot be read"):
            Searcher(net=path)


def test_a_net_of_zeros_plays_and_a_rewritten_file_is_read_again(tmp_path):
    game, file = turn_start(), tmp_path / "my.net"
    file.write_bytes(encode_net(Net(SHAPE), {}))
    blank = Searcher(net=file).search(game, Limit(nodes=50))
    assert blank.best in game.legal_moves()
    file.write_bytes(SHIPPED)
    assert Searcher(net=file).evaluate(game, 1) == Searcher().evaluate(game, 1)
