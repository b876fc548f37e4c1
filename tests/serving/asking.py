"""Requests that are sent now and read later."""

import http.client
import select

from tests.cast import database_under_test
from tests.prepared import prepared
from tools.client import Client
from tools.server import Server

SCRIPT = {"HX-Request": "true", "Accept-Language": "en"}


def server_with_test_jobs(folder, *options, **settings):
    own = {"DJANGO_SETTINGS_MODULE": "tests.serving.settings"} | database_under_test() | settings
    return Server(prepared(folder), *options, settings=own)


def phone(server, *links):
    client = Client(server.port)
    for link in links:
        client.get(link)
    client.headers |= SCRIPT
    return client


class Pending:
    def __init__(self, client, path, method="GET", **headers):
        self.connection = http.client.HTTPConnection("127.0.0.1", client.connection.port, timeout=20)
        cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items())}
        self.connection.request(method, path, headers=SCRIPT | cookies | headers)

    def is_answered(self, within=0.3):
        return bool(select.select([self.connection.sock], [], [], within)[0])

    def answer(self):
        """It gives up before a hold of 25 seconds would end by itself."""
        response = self.connection.getresponse()
        response.text = response.read().decode()
        self.connection.close()
        return response


def question(client, party, wait=25):
    seen = client.get(f"{party}facts/").json["seen"]
    return f"{party}facts/?seen={seen}" + (f"&wait={wait}" if wait else "")
