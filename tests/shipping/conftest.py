import pytest

from tests.shipping.tour import Tour


@pytest.fixture
def start_tour():
    tours = []

    def start(site):
        tours.append(Tour(site))
        return tours[-1].begin()

    yield start
    for tour in tours:
        tour.site.close()
        print(tour.output)
