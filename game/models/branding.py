from typing import Self

from django.db import models


class SiteBranding(models.Model):
    """The site's name, logo and colours. Until the one row is saved, the defaults apply."""

    id = models.PositiveSmallIntegerField(primary_key=True, editable=False)
    name = models.CharField(max_length=40, blank=True)
    tagline = models.CharField(max_length=80, blank=True)
    # The accent is a colour such as #b5451b. The light and dark themes derive shades from it.
    accent = models.CharField(max_length=7, blank=True)
    # `logo`, `icon` and `preview` each hold the name of a Picture.
    logo = models.CharField(max_length=60, blank=True)
    icon = models.CharField(max_length=60, blank=True)
    preview = models.CharField(max_length=60, blank=True)
    logo_replaces_name = models.BooleanField(default=False)
    home_url = models.CharField(max_length=200, blank=True)
    home_label = models.CharField(max_length=40, blank=True)
    about = models.TextField(blank=True)
    privacy = models.TextField(blank=True)

    class Meta:
        verbose_name = verbose_name_plural = "site’s branding"
        default_permissions = ["view", "change"]
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_branding")]

    def __str__(self) -> str:
        return "Site’s branding"

    @classmethod
    def current(cls) -> Self:
        return cls.objects.first() or cls(pk=1)

    @property
    def pictures(self) -> set[str]:
        return {self.logo, self.icon, self.preview} - {""}


class Picture(models.Model):
    """An uploaded logo, icon or link preview image. A row is never changed once it is saved."""

    # The name holds the picture's purpose, hash and size, and the theme, if any, in which a logo
    # needs a background. So pages need not query this table. An example is
    # logo-0123456789abcdef-480x120-dark.webp.
    name = models.CharField(primary_key=True, max_length=60)
    content = models.BinaryField()
    # An icon also has a small copy, which is used as the favicon.
    small = models.BinaryField(default=b"")
    uploaded_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
