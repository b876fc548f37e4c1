from importlib import import_module

from django.apps import AppConfig

from scoring.core.catalogs import compile_stale


class ScoringConfig(AppConfig):
    name = "scoring"

    def import_models(self) -> None:
        compile_stale()  # By `ready`, Django has already loaded the catalogs.
        super().import_models()

    def ready(self) -> None:
        import_module("scoring.tournament.listeners")
        import_module("scoring.hosting.listeners")
