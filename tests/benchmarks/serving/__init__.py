"""What `bench_serving` is made of."""
