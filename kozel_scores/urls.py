from django.urls import include, path

urlpatterns = [path("", include("scoring.views.urls"))]

handler400 = "scoring.views.errors.bad_request"
handler403 = "scoring.views.errors.forbidden"
handler404 = "scoring.views.errors.not_found"
handler500 = "scoring.views.errors.server_error"
