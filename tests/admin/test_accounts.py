import pytest
from django.contrib.auth.models import Group, User

LISTS = ["/admin/auth/user/", "/admin/auth/group/"]
HUGE = "9" * 30


@pytest.mark.parametrize("path", LISTS)
@pytest.mark.parametrize(
    "query", [f"id__in={HUGE}", "id__range=1", "name__regex=(", "password__startswith=p"]
)
def test_a_lookup_that_the_list_does_not_offer_is_refused(admin_client, path, query):
    assert admin_client.get(f"{path}?{query}").status_code == 400


@pytest.mark.parametrize("path", LISTS)
def test_a_long_search_is_told_the_limit(admin_client, path):
    assert "at most 150 characters" in admin_client.get(path, {"q": "a " * 3000}).text


@pytest.mark.parametrize("path", LISTS)
@pytest.mark.parametrize("key", ["x", HUGE])
def test_a_malformed_selection_is_explained(admin_client, path, key):
    fields = {"action": "delete_selected", "_selected_action": key, "index": 0}
    assert "could not be read" in admin_client.post(path, fields, follow=True).text


def test_the_offered_filters_and_search_work(admin_client):
    editors, _ = Group.objects.get_or_create(name="Editors")
    User.objects.create(username="edith").groups.add(editors)

    def found(**query):
        return [user.username for user in admin_client.get(LISTS[0], query).context["cl"].queryset]

    assert found(groups__id__exact=editors.pk) == found(is_staff__exact=0) == ["edith"]
    assert found(q="edi") == ["edith"]
    assert found(groups__isnull=True) == ["admin"]
