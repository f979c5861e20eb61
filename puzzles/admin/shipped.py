"""Switching a shipped language on, and watching it load."""

from functools import cache
from pathlib import Path
from typing import Any

from django.contrib import messages
from django.contrib.admin.models import ADDITION
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from puzzles.admin.base import READ, WRITE, RoutedAdmin, log
from puzzles.editing import EditRefused
from puzzles.models import Language
from puzzles.shipped import loader
from puzzles.shipped.loader import LOADING
from puzzles.shipped.manifest import FILES, Manifest, manifest_of, read_list, shipped_codes

RIGHTS = ["puzzles.add_language", "puzzles.change_language", "puzzles.add_word"]
REFRESH_SECONDS = "2"


class ShippedLanguages(RoutedAdmin):
    change_list_template = "admin/languages/list.html"

    def get_urls(self) -> list[URLPattern]:
        page = self.route("shipped/<slug:code>/", self.shipped, "shipped", RIGHTS, READ + WRITE)
        return [page, *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        versions = dict(Language.objects.values_list("code", "shipped_version"))
        offers = [
            (manifest_of(code), code in versions)
            for code in shipped_codes()
            if versions.get(code, "") in ("", LOADING) and request.user.has_perms(RIGHTS)
        ]
        return super().changelist_view(request, {"title": "Languages", "offers": offers})

    def shipped(self, request: HttpRequest, code: str) -> HttpResponse:
        manifest = manifest_of(code)
        if manifest is None:
            raise Http404
        # Asked first, so that a load that ends in between does not pass for an interrupted one.
        is_busy = loader.is_busy()
        language = Language.objects.filter(code=code).first()
        version = language.shipped_version if language else ""
        is_loading, is_loaded = version == LOADING and is_busy, version not in ("", LOADING)
        if request.method == "POST":
            # An admin's own language gains words only from the page that says which.
            is_unasked = language and not version and "join" not in request.POST
            if not (is_loading or is_loaded or is_unasked):
                self._start(request, manifest)
            return redirect(request.path)
        response = self.page(
            request,
            "admin/languages/shipped.html",
            manifest.name,
            language=language,
            is_loading=is_loading,
            is_loaded=is_loaded,
            **_details(manifest, language),
        )
        if is_loading:
            response["Refresh"] = REFRESH_SECONDS
        return response

    def _start(self, request: HttpRequest, manifest: Manifest) -> None:
        try:
            loader.start(manifest)
        except EditRefused as refusal:
            messages.error(request, str(refusal))
        else:
            language = Language.objects.filter(code=manifest.code)
            log(request, language, "Began loading the shipped words.", ADDITION)


@cache
def _size(folder: Path) -> int:
    return sum(len(read_list(folder, name)) for name in FILES)


def _details(manifest: Manifest, language: Language | None) -> dict[str, object]:
    if language is None:
        return {}
    if language.shipped_version == LOADING:
        total = _size(manifest.folder)
        return {"done": min(language.words.count(), total), "total": total}
    try:
        return {"forecast": loader.forecast(manifest)}
    except EditRefused as refusal:
        return {"refusal": str(refusal)}
