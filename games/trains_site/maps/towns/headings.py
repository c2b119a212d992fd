"""What the heading of a column says that it holds."""

import re

from games.trains_site.maps.towns.coordinates import AXES, Axis, axis_of, direction

_AXES = {
    "latitude": r"lat|latitud\w*|breite\w*|breedte\w*|szer|szerokość|šířka|широта|"
    r"northing|緯度|纬度",
    "longitude": r"lon|long|lng|longitud\w*|l(ä|ae)nge\w*|lengte\w*|dł|długość|délka|долгота|"
    r"easting|経度|经度",
}
_NAME = (
    r"(city|town|place|orts|stadt)?name|town|city|capital|place|station|village|municipality|"
    r"settlement|(haupt)?stadt|ort|gemeinde|ville|commune|capitale|nom|nombre|ciudad|municipio|"
    r"naam|plaats|stad|nome|città|comune|cidade|nazwa|miasto|název|město|название|город"
)
_NOT_A_TOWN = (
    r"code|id|type|country|state|region|county|province|district|admin|continent|land|pays|país|"
    r"alternate|ascii"
)
_UNIT = r"d|dd|deg|degrees?|decimal|grad|grados|in|of|de|du|la"
MINUTES, SECONDS = r"m|min|minut\w*", r"s|sec|se[ckg][ou]nd\w*"
_HEMISPHERE = r"ns|ew|we|dir|direction|ref|hem|hemi\w*"


def words(heading: str) -> list[str]:
    """Its words in lower case. It also splits "CityName" and "city_name"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|['’]s\b", " ", heading[:200])
    return re.findall(r"[^\W\d_]+", spaced.casefold())


def has(heading: str, pattern: str) -> bool:
    return any(re.fullmatch(pattern, word) for word in words(heading))


def axes(heading: str) -> list[Axis]:
    """The axes that it names, in their order. A heading of just "North" or "West" names one."""
    found = words(heading)
    if len(found) == 1 and len(found[0]) > 1 and (axis := axis_of(direction(found[0]))):
        return [axis]
    named = (axis for word in found for axis in AXES if re.fullmatch(_AXES[axis], word))
    return [*dict.fromkeys(named)]


def directions(heading: str, axis: Axis) -> set[str]:
    """Such as W, in "Longitude (°W)"."""
    return {letter for letter in map(direction, words(heading)) if axis_of(letter) == axis}


def is_direction(heading: str, axis: Axis) -> bool:
    """Such as "N/S", "Hemisphere" or "lat_dir"."""
    return (
        axes(heading) == [axis] or has(heading, _HEMISPHERE) or len(directions(heading, axis)) > 1
    )


def is_plain(heading: str, axis: Axis) -> bool:
    """Whether it has no more than the axis, its unit and a direction."""
    others = (word for word in words(heading) if not re.fullmatch(f"{_AXES[axis]}|{_UNIT}", word))
    return all(map(direction, others)) and not re.search(r"[-+−]", heading)


def name_rank(heading: str) -> int:
    """2 for "City name", 1 for "Largest city", 0 if unknown, and -1 for "City code"."""
    if has(heading, _NOT_A_TOWN):
        return -1
    if not has(heading, _NAME):
        return 0
    return 2 if all(re.fullmatch(f"{_NAME}|or|of|de|la", word) for word in words(heading)) else 1


def is_unit(cell: str) -> bool:
    """Such as "°W" or "min", in the second row of a header."""
    known = f"{_UNIT}|{MINUTES}|{SECONDS}|{_HEMISPHERE}"
    is_known = all(direction(word) or re.fullmatch(known, word) for word in words(cell))
    return is_known and not re.search(r"\d", cell)
