from uuid import UUID

import pytest
from django.contrib.auth.models import User

from approvals.operations import presence

pytestmark = pytest.mark.embedded


def test_a_person_sees_the_other_viewers_only(bot):
    action_id = UUID(bot.message()["id"])
    people = [User.objects.create(username=name) for name in ("sample-one", "sample-two")]
    for person in people:
        presence.note_viewing(person, action_id, left=None)
    assert presence.others_among(presence.everyone_viewing(), people[0]) == {action_id: ["sample-two"]}
