from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from scoring.hosting.data_folder import data_folder

# django-htmx ships several builds of htmx, and we serve one.
_UNUSED = ["ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True


def collect_static_files() -> None:
    with data_folder() as folder:
        # Collecting goes by file dates, which an installer may set to anything, so start afresh.
        for source in (folder / "static").rglob("*.*"):
            if len(source.suffixes) == 1 and source.name != "staticfiles.json":
                source.unlink()
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED)
