"""How big an input may be."""

from games.common.sizes import MAX_TEXT_MB

# Beyond these an input is refused, so that no file can tie up a command or the site.
MAX_FILE_MB = MAX_TEXT_MB
MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024
MAX_TOP_LEVEL_VALUES = 100
MAX_VALUES = 500_000  # in a file, at any depth; the largest tournament has about 175,000
MAX_NESTING = 32
MAX_DIGITS = 15  # Such whole numbers are exact as floats, so a drawing can scale them.
MAX_NAME_LENGTH = 50
MAX_PLAYERS = 50_000
MAX_CITIES = 500
MAX_CONNECTIONS = 5_000
MAX_CARDS = 10_000
LENGTHS = (3, 4, 5)  # of a connection
SEEDS = range(-(2**63), 2**63)  # what a database can hold

# The course's limits on a test file, which only strict reading applies.
COURSE_FILE_KB = 20
COURSE_SIDE = 800
COURSE_CITIES = 20
COURSE_CONNECTIONS = 40
