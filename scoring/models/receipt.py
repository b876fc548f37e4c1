from django.db import models

from scoring.models.league import League


class Receipt(models.Model):
    """What one copy of a form last saved, so that sending it again is not taken for a new wish."""

    league = models.ForeignKey(League, models.CASCADE, related_name="receipts", db_index=False)
    form_digest = models.CharField(max_length=64)
    # By field, a hash of its value with the form's id. The id is not kept, so no name can be read back.
    marks: "models.JSONField[dict[str, str]]" = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "form_digest"], name="one_receipt_for_a_form")
        ]
