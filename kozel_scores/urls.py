from django.urls import include, path

urlpatterns = [path("", include("scoring.urls"))]

handler400 = "scoring.core.views.error_pages.bad_request"
handler403 = "scoring.core.views.error_pages.forbidden"
handler404 = "scoring.core.views.error_pages.not_found"
handler500 = "scoring.middleware.failures.server_error"
