from secondkey.settings import *  # noqa: F403
from secondkey.settings import DATABASES, EMBEDDED, HOME

if EMBEDDED:
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}  # On disk, so that threads really race.
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 5000  # Preparing one that fires triggers is slow.
else:
    DATABASES["default"]["OPTIONS"]["pool"]["max_size"] = 64  # A connection for each racer.
WHITENOISE_AUTOREFRESH = True  # Or each test client would list every static file as it starts.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
