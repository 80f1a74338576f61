import pytest

from tests.shipping.tour import Tour


@pytest.fixture
def start_tour(tmp_path):
    tours = []

    def start(**options):
        tours.append(Tour(tmp_path / f"tour-{len(tours)}", **options))
        return tours[-1].begin()

    yield start
    for tour in tours:
        tour.site.close()
        print(tour.output)
