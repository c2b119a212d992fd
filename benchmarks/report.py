missed: list[str] = []


def figure(what: str, value: float, unit: str, *, at_most: float | None = None) -> None:
    """Prints a figure, and notes it if it misses its target."""
    target = ""
    if at_most is not None:
        target = f"  (target: at most {at_most:g}{unit}{'' if value <= at_most else ', MISSED'})"
        if value > at_most:
            missed.append(what)
    decimals = 0 if isinstance(value, int) or value >= 100 else 1
    print(f"{what}: {value:,.{decimals}f}{unit}{target}", flush=True)
