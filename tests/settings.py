import atexit
import os
import shutil
import tempfile

# Set before the real settings are read, so that tests never touch the developer's own data.
_folder = tempfile.mkdtemp(prefix="kozel-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("KOZEL_") and name != "KOZEL_CHROMIUM"]:
    del os.environ[_name]
os.environ["KOZEL_DATA_DIR"] = _folder
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["LANGUAGE"] = "en"
# Playwright keeps an event loop running in the main thread.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from kozel_scores.settings import *  # noqa: E402, F403
from kozel_scores.settings import DATA_DIR, DATABASES  # noqa: E402

if not os.environ["DATABASE_URL"]:
    # Locking behaves differently in memory.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
STATIC_ROOT = None
