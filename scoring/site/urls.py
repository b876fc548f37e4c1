from django.urls import path

from scoring.site import home, installed_app, offline

urlpatterns = [
    path("", home.home, name="home"),
    # Under join/, which logs leave out.
    path("join/app.<str:key>/", installed_app.launch, name="launch"),
    path("how-to-play/", home.how_to_play, name="how_to_play"),
    path("language/", home.switch_language, name="switch_language"),
    path("manifest.webmanifest", offline.manifest, name="manifest"),
    path("service-worker.js", offline.service_worker, name="service_worker"),
    path("no-signal/", offline.no_signal, name="no_signal"),
    path("unsent/", offline.unsent_page, name="unsent"),
    path("healthz", home.health, name="health"),
]
