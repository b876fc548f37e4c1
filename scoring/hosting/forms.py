"""The forms of whoever runs the server."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.core.forms.fields import Form


class SecondFolderForm(Form):
    folder = forms.CharField(
        label=gettext_lazy("The folder’s path"),
        help_text=gettext_lazy("Leave it blank to make no copies."),
        required=False,
        widget=forms.TextInput(attrs={"list": "folders", "autocomplete": "off", "autocapitalize": "none"}),
    )

    def __init__(self, data: QueryDict | None, chosen: str, *, is_fixed: bool) -> None:
        super().__init__(data, initial={"folder": chosen})
        if is_fixed:
            self.fields["folder"].disabled = True
            self.fields["folder"].help_text = _("It is set by KOZEL_BACKUP_DIR.")

    def clean_folder(self) -> str:
        return str(self.cleaned_data["folder"]).strip("\"'")  # As “Copy as path” gives it.
