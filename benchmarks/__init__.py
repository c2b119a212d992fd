"""Every figure in the docs: `python -m benchmarks`. Times count only as ratios within one run."""
