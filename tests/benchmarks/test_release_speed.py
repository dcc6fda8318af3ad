import sys

import release_speed


def test_a_ratio_is_of_the_total_times():
    line = release_speed.compare("random games", 4, lambda _, n: 2 + 2 * n, lambda _, n: 1 + n)
    assert line == "random games: 0.50 ±0.00 times as fast; target 0.9: MISSED"


def test_every_job_is_timed_in_the_other_python():
    with release_speed.timer_in(sys.executable) as seconds:
        assert all(seconds(job, 0) > 0 for job in release_speed.TARGETS)
