"""Towns to make maps of."""

from random import Random

from games.trains_site.maps.towns import Town

FRANCE = """\
Paris, 48.86, 2.35
Lyon, 45.76, 4.84
Nantes, 47.22, -1.55
Lille, 50.63, 3.06
Brest, 48.39, -4.49
Bordeaux, 44.84, -0.58
Toulouse, 43.60, 1.44
Marseille, 43.30, 5.37
Nice, 43.70, 7.27
Strasbourg, 48.57, 7.75
Dijon, 47.32, 5.04
Limoges, 45.83, 1.26
Caen, 49.18, -0.37
Besançon, 47.24, 6.02
"""


def scattered(count, seed=0):
    random = Random(seed)
    return [Town(f"T{n}", random.uniform(40, 50), random.gauss(0, 4)) for n in range(count)]
