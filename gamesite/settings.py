from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from games.common.sizes import MAX_TEXT_MB
from gamesite import environment, languages

DATA_DIR = environment.data_dir()
PUBLIC_URL = environment.public_url()
SHARED_PORT: int | None = None  # Set by `serve --share`.
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
STRATEGIES_DIR = environment.strategies_dir()
TRUST_STRATEGIES = environment.trusts_strategies()
JOBS_DATABASE_URL = environment.jobs_database_url(DATA_DIR)

DEBUG = False
ROOT_URLCONF = "gamesite.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = environment.time_zone()

INSTALLED_APPS = [
    "gamesite",  # First, so that its `runserver` replaces Django's.
    "gamesite.visitors",
    "games.common",
    "games.classrooms",
    "games.classrooms.assignments",
    "games.classrooms.assignments.hand_ins",
    # The games, in the order of their cards and links.
    "games.bulls_and_cows",
    "games.tic_tac_toe",
    "games.trains_site.board",
    "games.trains_site.maps",
    "games.trains_site.exercise",
    "games.trains_site.play",
    "games.trains_site.tournaments",
    "games.trains_site.contests",
    "games.workshop",
    "games.workshop.opponents",  # After the games, whose rows refer to its own.
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_ace",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "gamesite.static_files.StaticFilesMiddleware",
    "gamesite.compression.CompressionMiddleware",
    "csp.middleware.CSPMiddleware",
    "gamesite.cookies.cookie_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "gamesite.languages.middleware.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.common.pages.whole_page_middleware",
    "gamesite.visitors.middleware.visitor_middleware",
    "gamesite.post_only.post_only_middleware",
    "gamesite.outages.OutageMiddleware",
    "axes.middleware.AxesMiddleware",
]

# A wheel has docs/, locale/, static/ and templates/ in the package; a checkout has them beside it.
_PACKAGE = Path(__file__).parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
MANUAL_DIR = _ASSETS / "docs"

LANGUAGE_CODE = "en"
LOCALE_PATHS = [*environment.locale_dirs(), _ASSETS / "locale"]
LANGUAGES = languages.available(LOCALE_PATHS)
FORMAT_MODULE_PATH = "gamesite.languages.formats"
LANGUAGE_COOKIE_NAME = "language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"

TEMPLATES = [
    {
        "NAME": "django",
        "BACKEND": "gamesite.languages.templates.Templates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "games.common.templatetags.cached_include",
                "games.common.templatetags.live",
                "games.common.templatetags.phrases",
                "games.common.templatetags.slots",
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
            ],
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "games.common.forms.Renderer"

DATA_UPLOAD_MAX_MEMORY_SIZE = (MAX_TEXT_MB + 1) * 1024 * 1024

STATIC_URL = "static/"
STATICFILES_DIRS = [_ASSETS / "static", ("manual/pictures", MANUAL_DIR / "pictures")]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "gamesite.static_files.LibraryFinder",
]
STORAGES = {"staticfiles": {"BACKEND": "gamesite.static_files.HashedStorage"}}
WHITENOISE_USE_FINDERS = True

# Sessions are rows, so each database on a host needs a cookie of its own, a restored copy too.
_SITE = sha256(f"{SECRET_KEY} {DATABASES['default']['NAME']}".encode()).hexdigest()[:8]
SESSION_COOKIE_NAME = f"sessionid_{_SITE}"

LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

# A class shares one address, so a lock holds for one user name there, and not for long.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = 5 / 60
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "registration/locked.html"
AXES_ENABLE_ADMIN = False
AXES_DISABLE_ACCESS_LOG = True  # It would keep every name and address for good.

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

if PUBLIC_URL:
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
else:
    # A laptop has whatever name and address today's network gives it.
    ALLOWED_HOSTS = ["*"]

if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These ask for HSTS on subdomains and for preloading, which would bind sites that are not ours.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Over plain HTTP, browsers ignore this header and log an error about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {"django": {"level": "ERROR"}},
}
