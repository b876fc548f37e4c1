from django.urls import path

from scoring.core.urls import LINK_KEY
from scoring.hosting.views import backups, host

urlpatterns = [
    path("host/", host.show, name="host"),
    path("host/backup/", backups.download, name="download_backup"),
    path("host/second-folder/", backups.set_second_folder, name="second_folder"),
    path(f"host/{LINK_KEY}/", host.open_link, name="open_host_link"),
]
