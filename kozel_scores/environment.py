"""Reads the settings that a host can give, and says plainly what is wrong with one."""

import ipaddress
import os
import secrets
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

from scoring.hosting.folders import FULL_SYNC_PRAGMAS
from scoring.hosting.windows_folder import folder_outside_app_data

SQLITE = "django.db.backends.sqlite3"
POSTGRES = "django.db.backends.postgresql"


def data_dir() -> Path:
    chosen = os.environ.get("KOZEL_DATA_DIR")
    if chosen:
        return Path(chosen).expanduser().absolute()
    usual = user_data_path("kozel-scores", appauthor=False)
    return folder_outside_app_data(usual) if sys.platform == "win32" else usual


def generated_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(folder / "kozel.sqlite3")}
    if url := os.environ.get("DATABASE_URL"):
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError:
            config = {}
    if config.get("ENGINE") == SQLITE:
        config["OPTIONS"] = {
            # In the default mode a transaction that reads and then writes fails instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "init_command": f"{FULL_SYNC_PRAGMAS}; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "timeout": 20,
        }
    elif config.get("ENGINE") == POSTGRES:
        if not find_spec("psycopg"):
            raise ImproperlyConfigured(
                'PostgreSQL needs its driver. In the checkout: pip install ".[postgres]"'
            )
        config["OPTIONS"] = {"connect_timeout": 5} | config.get("OPTIONS", {})
    else:
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/database")
    return config | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}


def public_url() -> str:
    url = os.environ.get("KOZEL_URL", "").strip().rstrip("/").lower()
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.path
    except ValueError:
        valid = False
    if url and not valid:
        raise ImproperlyConfigured("KOZEL_URL must look like https://kozel.example.org, with no path.")
    return url.removesuffix(":443" if url.startswith("https") else ":80")


def trusted_proxies() -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    given = os.environ.get("KOZEL_TRUSTED_PROXY", "").replace(",", " ").split()
    try:
        return [ipaddress.ip_network(each, strict=False) for each in given]
    except ValueError:
        raise ImproperlyConfigured(
            "KOZEL_TRUSTED_PROXY must be an IP address or range, such as 127.0.0.1"
        ) from None
