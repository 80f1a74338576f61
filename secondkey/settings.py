"""Django's settings. Deployments change them through the SECONDKEY_* variables alone."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext

from secondkey.base import environment, oidc_settings
from secondkey.base.logs import formats

django_stubs_ext.monkeypatch()
environment.drop_celery_variables()

_PACKAGE = Path(__file__).resolve().parent
# In a checkout the templates and static files are beside the package; the wheel carries them inside it.
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

HOME = environment.home()
EMBEDDED = environment.is_embedded()
PUBLIC_URL = environment.public_url()
KEY_FILES = {
    name: environment.path(f"{name.upper()}_KEY_FILE", HOME / f"{name}.key") for name in ("secret", "audit", "vault")
}
RATE_LIMIT = environment.count("RATE_LIMIT", 6000)
EVENT_RATE_LIMIT = environment.count("EVENT_RATE_LIMIT", 6000)
BYTE_LIMIT = environment.count("BYTE_LIMIT", 50_000_000)
MAX_PENDING = environment.count("MAX_PENDING", 5000, least=1)
MAX_WAITS = environment.count("MAX_WAITS", 1000, least=1)
FLOOD_COUNT = environment.count("FLOOD_COUNT", 50, least=1)
FLOOD_WINDOW = environment.duration("FLOOD_WINDOW", "10m")
HEARTBEAT_FILE = environment.text("HEARTBEAT_FILE")
DATABASE_SIZE = environment.count("DATABASE_SIZE", 0)
METRICS_TOKEN = environment.text("METRICS_TOKEN")
PROGRAMS = environment.programs()
CHECKPOINT_FILE = environment.path("CHECKPOINT_FILE", HOME) if environment.text("CHECKPOINT_FILE") else None
CHECKPOINT_EVERY = environment.duration("CHECKPOINT_EVERY", "1m")
RETENTION = environment.duration("RETENTION", "") if environment.text("RETENTION") else None
MAX_BODY_BYTES = 1024 * 1024
LOCK_TIMEOUT = 5.0
RETRY_PAUSES: tuple[float, ...] = (1, 2, 4, 8, 16)
FACT_PAUSES: tuple[float, ...] = (1, 2)
LOOKUP_PAUSES: tuple[float, ...] = (5, 30, 120, 600, 3600, 6 * 3600, 18 * 3600)
AGENT_THREADS, PEOPLE_THREADS, HALT_THREADS, VISITOR_THREADS = 7, 4, 2, 3

# Storage, jobs and live updates: all that differs between the two ways to run.

DATABASES: dict[str, dict[str, Any]]
CHANNEL_LAYERS: dict[str, dict[str, Any]]
if EMBEDDED:
    DATABASES = {
        "default": {
            "ENGINE": "core.sqlite",
            "NAME": HOME / "secondkey.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # A deferred transaction fails at once, without waiting, when it tries to start writing.
                "transaction_mode": "IMMEDIATE",
                "timeout": LOCK_TIMEOUT,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
            },
        }
    }
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT = "secondkey.runtime.memory_transport:Transport"
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
else:
    DATABASES = {"default": environment.postgres() | {"ENGINE": "core.postgres"}}
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 5,
        # These end a connection to a host that has vanished, as in a fail-over, in about 15 s.
        "keepalives_idle": 5,
        "keepalives_interval": 2,
        "keepalives_count": 5,
        "tcp_user_timeout": 15_000,
        **DATABASES["default"].get("OPTIONS", {}),
        "pool": {
            "min_size": 1,
            # Two more for consoles' refreshes, one for timers, and one so that /readyz answers while those are stuck.
            "max_size": AGENT_THREADS + PEOPLE_THREADS + HALT_THREADS + VISITOR_THREADS + 4,
            "timeout": 1,  # For one attempt. `core.postgres` tries again, unless the database is down.
            "reconnect_timeout": 0.25,  # The pool's pauses double, so it gives up early and starts again when asked.
        },
    }
    CELERY_BROKER_URL = environment.redis_url()  # Every client of Redis takes this one, so all verify TLS alike.
    # Redis shares pub/sub among its databases, so the name separates deployments that share one server.
    _NAMESPACE = f"secondkey.{DATABASES['default']['NAME']}"
    CELERY_TASK_DEFAULT_QUEUE = _NAMESPACE
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "socket_connect_timeout": 2,
        "socket_timeout": 5,
        "max_retries": 0,
        "ack_emulation": False,  # It would deliver a lost task again, which the poller makes needless.
    }
    CHANNEL_LAYERS = {
        "default": {
            # The other layer of channels_redis drops sockets that idle for five seconds.
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [{"address": CELERY_BROKER_URL, "socket_connect_timeout": 2}], "prefix": _NAMESPACE},
        }
    }

CELERY_APP = "secondkey.celery.app"
CELERY_IMPORTS = ["approvals.worker.tasks"]
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
# It cancels only tasks that are acknowledged late, and there are none. Unset, it warns at each reconnection.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
# With a limit, a pool of threads stalls for seconds between batches. What one worker hoards, others soon take.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0

# In the database, so that sign-in and its rate limits hold across processes and work while Redis is down.
CACHES = {
    "default": {
        "BACKEND": "core.cache.DatabaseCache",
        "LOCATION": "core_cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# The web tier.

INSTALLED_APPS = [
    "core",
    "audit",
    "agents",
    "connectors",
    "policies",
    "approvals",
    "notifications",
    "monitoring",
    "secondkey.console",
    "secondkey.admin.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "secondkey.probes.middleware.serve_metrics",
    "django.middleware.security.SecurityMiddleware",
    "secondkey.api.middleware.skip_browser_middleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "secondkey.base.forms.repeats.RepeatedFormMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "secondkey.base.forms.navigation.middleware",
    "secondkey.base.unavailable.OutageMiddleware",
]
ROOT_URLCONF = "secondkey.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["secondkey.base.forms.repeats"],
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True  # So that there is no collectstatic step.
TIME_ZONE = "UTC"
USE_I18N = False
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

SECRET_KEY = environment.secret_in(KEY_FILES["secret"])
_PUBLIC_HOST = urlsplit(PUBLIC_URL).hostname or "localhost"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", f"[{_PUBLIC_HOST}]" if ":" in _PUBLIC_HOST else _PUBLIC_HOST]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
# Cookies ignore ports, so Django's usual names would clash with other applications on localhost.
SESSION_COOKIE_NAME = "secondkey_session"
SESSION_ENGINE = "secondkey.base.sessions"
SESSION_COOKIE_AGE = 12 * 3600
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = PUBLIC_URL.startswith("https:")
if SECURE_SSL_REDIRECT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
# HSTS for subdomains, and its preloading, would affect hosts that are not Secondkey's.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CSRF_FAILURE_VIEW = "secondkey.console.views.errors.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

AUTHENTICATION_BACKENDS = [
    "allauth.account.auth_backends.AuthenticationBackend",
    "secondkey.signin.auditors.ViewPermissions",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 3 * 24 * 3600
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "queue"
ACCOUNT_ADAPTER = "secondkey.signin.accounts.AccountAdapter"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_LOGOUT_REDIRECT_URL = "account_login"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_FORMS = {"change_password": "secondkey.signin.forms.PasswordChangeForm"}
# Secondkey's own limits and checks replace these two: see signin/limits.py and signin/second_factor.py.
ACCOUNT_RATE_LIMITS = MFA_REAUTHENTICATION_REQUIRED = False
MFA_ADAPTER = "secondkey.signin.mfa.MFAAdapter"
MFA_FORMS = {
    "authenticate": "secondkey.signin.forms.CodeForm",
    "authenticate_webauthn": "secondkey.signin.forms.PasskeyForm",
}
MFA_SUPPORTED_TYPES = ["totp", "webauthn", "recovery_codes"]
MFA_TOTP_ISSUER = "Secondkey"
MFA_TOTP_TOLERANCE = 1
OIDC = oidc_settings.read()
SOCIALACCOUNT_ADAPTER = "secondkey.signin.oidc.SocialAccountAdapter"
SOCIALACCOUNT_PROVIDERS = OIDC.for_allauth() if OIDC else {}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "secondkey.api.problems.handle_exception",
    "UNAUTHENTICATED_USER": None,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Secondkey",
    "DESCRIPTION": "Propose an action, then wait for its result. Only `succeeded` means that it took effect.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": f"{STATIC_URL}secondkey/icon.svg",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

LOGGING = formats.configuration()
