import os
from pathlib import Path

from django.utils.functional import SimpleLazyObject

from kozel_scores import environment
from kozel_scores.static_headers import shorten_headers
from scoring import limits

PACKAGE_DIR = Path(__file__).parent
DATA_DIR = environment.data_dir()
BACKUP_DIR = os.environ.get("KOZEL_BACKUP_DIR", "").strip()
PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.trusted_proxies()
CREATE_CODE = os.environ.get("KOZEL_CREATE_CODE", "").strip()

DEBUG = False
# Lazy, so that a command that needs no data folder makes none.
SECRET_KEY = os.environ.get("KOZEL_SECRET_KEY") or SimpleLazyObject(
    lambda: environment.generated_secret_key(DATA_DIR)
)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "kozel_scores",
    "scoring",
    "kozel_scores.static_files.ServedFiles",
    "django.forms",
    "django_htmx",
]
MIDDLEWARE = [
    "scoring.middleware.proxy.believe_proxy",
    "scoring.middleware.allowed_hosts.check_host",
    "scoring.middleware.polling.answer_polls",
    "django.middleware.security.SecurityMiddleware",
    "kozel_scores.static_headers.drop_date_of_immutable_files",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "scoring.middleware.language.choose_language",
    "scoring.middleware.headers.add_page_headers",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "scoring.middleware.redirects.let_htmx_redirect",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "scoring.middleware.failures.ExplainFailures",
    "kozel_scores.serving.handover.HandOver",
]
ROOT_URLCONF = "kozel_scores.urls"
WSGI_APPLICATION = "kozel_scores.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside the package; a checkout has them at its top.
        "DIRS": [PACKAGE_DIR / "templates", PACKAGE_DIR.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "scoring.templatetags.kozel",
            ],
        },
    }
]
FORM_RENDERER = "scoring.core.forms.fields.Renderer"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {"staticfiles": {"BACKEND": "kozel_scores.static_files.Storage"}}
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_ADD_HEADERS_FUNCTION = shorten_headers

LANGUAGE_CODE = "uk"
LANGUAGES = [("uk", "Українська"), ("en", "English")]
TIME_ZONE = "UTC"

# Django's list knows no address ranges, so `check_host` does the job.
ALLOWED_HOSTS = ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "scoring.core.views.error_pages.stale_form"
HTTPS = PUBLIC_URL.startswith("https:")
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://") if HTTPS else None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
# The address of a page may hold a key. With no referrer at all, a form's Origin would be null.
SECURE_REFERRER_POLICY = "strict-origin"
# Browsers log an error for this header on plain HTTP.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
# Whether HSTS covers subdomains, or is preloaded, is for the domain's owner to say.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# An import's preview carries the file itself, and a field for each new player.
DATA_UPLOAD_MAX_MEMORY_SIZE = limits.UPLOAD_BYTES * 3 // 2
DATA_UPLOAD_MAX_NUMBER_FIELDS = limits.PLAYERS_IN_LEAGUE + 500

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "kozel_scores.logs.KeylessFormatter", "fmt": "%(asctime)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.server": {"handlers": [], "level": "INFO", "propagate": True},
        # It warns of each malformed request, which only the sender can mend.
        "uvicorn": {"level": "ERROR"},
    },
}
