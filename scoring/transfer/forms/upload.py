"""The file of an import, and which versions of its parties the user takes.

Between the preview and the import the file travels in the form, so no server has to keep it.
"""

import base64
import io
import zlib
from dataclasses import dataclass
from typing import Self

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from scoring import limits
from scoring.transfer.files.faults import BadFile
from scoring.transfer.files.source import check_size
from scoring.transfer.planning.versions import Versions

VERSION, OTHER_VERSIONS = "version-", "other-versions"


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes

    @staticmethod
    def check_size(request: HttpRequest) -> None:
        """Reads nothing of the file."""
        if sent := request.FILES.get("file"):
            check_size(sent.size or 0, limits.UPLOAD_BYTES)

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        cls.check_size(request)
        if sent := request.FILES.get("file"):
            return cls(sent.name or "", sent.read())
        try:
            unpacker = zlib.decompressobj()
            content = unpacker.decompress(
                base64.b64decode(request.POST.get("packed", "")), limits.UPLOAD_BYTES + 1
            )
        except (ValueError, zlib.error):
            content = b""
        check_size(len(content), limits.UPLOAD_BYTES)
        if not unpacker.eof:
            raise BadFile(_("Choose a file."))
        return cls(request.POST.get("file_name", ""), content)

    @property
    def stream(self) -> io.BytesIO:
        return io.BytesIO(self.content)

    @property
    def packed(self) -> str:
        return base64.b64encode(zlib.compress(self.content)).decode()


@dataclass(frozen=True)
class VersionChoices:
    """Whose version of each differing party is to stand. Without a choice, the league's does."""

    data: QueryDict
    seen: frozenset[str]  # The fingerprints of the league's versions at the preview.

    @classmethod
    def of(cls, data: QueryDict) -> Self:
        return cls(data, frozenset(data.get("seen", "").split()))

    @property
    def takes_others(self) -> bool:
        """The one choice for all the parties that the preview had no room to show."""
        return self.data.get(OTHER_VERSIONS) == "file"

    def takes(self, versions: Versions) -> bool:
        chosen = self.data.get(f"{VERSION}{versions.uid}")
        if chosen is None:
            return self.takes_others and versions.can_be_taken
        return chosen == "file"

    def taken_already(self, differing: list[Versions]) -> int:
        """How many parties that were to take the file's version have it by now, as after an earlier tap."""
        if self.takes_others:  # Those have no fields of their own.
            return max(len(self.data.get("seen", "").split()) - len(differing), 0)
        chosen = {name for name in self.data if name.startswith(VERSION) and self.data[name] == "file"}
        return len(chosen - {f"{VERSION}{versions.uid}" for versions in differing})

    def marks_file(self, versions: Versions) -> bool:
        """For the next preview. A choice to take the file's holds only against what was seen."""
        if self.data.get(f"{VERSION}{versions.uid}") == "league":
            return False
        return self.takes(versions) if versions.fingerprint in self.seen else versions.file_goes_on
