from django.urls import URLPattern, URLResolver, include, path

from scoring.core.urls import LEAGUE
from scoring.transfer.exports.writers import WRITERS
from scoring.transfer.views import files, import_undo, imports

_of_league = [
    path("files/", files.show, name="files"),
    *(path(f"export.{kind}", files.download, {"kind": kind}, name=f"export_{kind}") for kind in WRITERS),
    path("import/", imports.into_league, name="import"),
    path("import/<id:import_id>/undo/", import_undo.undo, name="undo_import"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path(LEAGUE, include(_of_league)),
    path("import/", imports.into_new_league, name="import_league"),
    path("import/sample.csv", files.sample, name="sample_table"),
    path("progress/", files.show_progress, name="progress"),
]
