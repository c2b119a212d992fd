missed: list[str] = []


def figure(
    what: str,
    value: float,
    unit: str,
    *,
    at_least: float | None = None,
    at_most: float | None = None,
) -> None:
    """Prints a figure, and notes it if it misses its target."""
    bounds = {"at least": at_least, "at most": at_most}
    targets = [f"{name} {bound:g}{unit}" for name, bound in bounds.items() if bound is not None]
    if (at_least is not None and value < at_least) or (at_most is not None and value > at_most):
        missed.append(what)
        targets.append("MISSED")
    decimals = 0 if isinstance(value, int) or value >= 100 else 2 if value < 2 else 1
    target = f"  (target: {', '.join(targets)})" if targets else ""
    print(f"{what}: {value:,.{decimals}f}{unit}{target}", flush=True)
