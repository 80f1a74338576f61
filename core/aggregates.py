from typing import Any

from django.db.models import Sum


class SafeSum(Sum):
    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        """SUM fails on overflow there. TOTAL does not, and is exact up to 2^53, which is above any threshold."""
        return self.as_sql(compiler, connection, function="TOTAL", **context)
