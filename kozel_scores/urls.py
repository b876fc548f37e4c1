from django.urls import include, path

urlpatterns = [path("", include("scoring.urls"))]

handler400 = "scoring.views.error_pages.bad_request"
handler403 = "scoring.views.error_pages.forbidden"
handler404 = "scoring.views.error_pages.not_found"
handler500 = "scoring.views.error_pages.server_error"
