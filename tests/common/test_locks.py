from games.common.locks import lock


def test_a_lock_has_one_holder_at_a_time(db):
    with lock("a") as first, lock("a") as second, lock("b") as other:
        assert (first, second, other) == (True, False, True)
    with lock("a") as after:
        assert after
