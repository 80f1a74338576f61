"""What the other tests take for granted."""

import subprocess
import sys
import time
from datetime import timedelta

import pytest
from django.utils import timezone

from notifications.models import Delivery
from tests.harness.text import without_random_values

pytestmark = pytest.mark.embedded


def test_the_clock_moves_at_each_reading_and_not_with_real_time(later):
    first, second = Delivery().created_at, Delivery().created_at
    time.sleep(0.1)
    assert first < second < timezone.now() < first + timedelta(seconds=0.05)


def test_random_values_are_taken_out_and_the_rest_stays():
    text = f"{'404a' * 2}-4040-4404-8404-{'404' * 4} {'404b' * 16} 2030-01-02T03:04:05.404404Z 127.0.0.1:40404 got 404"
    assert without_random_values(text) == "… … …Z 127.0.0.1:… got 404"


def test_a_test_that_is_not_slow_may_start_no_process():
    with pytest.raises(pytest.fail.Exception, match="mark it `slow`"):
        subprocess.run([sys.executable, "-V"])
