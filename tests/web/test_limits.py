from nonoprint.web.limits import Bucket, Buckets, Rate


def test_a_bucket_allows_a_burst_and_then_a_steady_rate():
    bucket = Bucket(Rate(per_second=2, burst=3), now=0)
    assert [bucket.allow(0) for _ in range(4)] == [True, True, True, False]
    assert [bucket.allow(0.5), bucket.allow(0.5)] == [True, False]
    assert [bucket.allow(1000, cost=3), bucket.allow(1000)] == [True, False]


def test_keys_are_counted_apart_and_the_stalest_is_forgotten():
    buckets = Buckets(Rate(per_second=0, burst=1), most_keys=2)
    allowed = [buckets.allow(key, 0) for key in "abacab"]
    assert allowed == [True, True, False, True, False, True]
