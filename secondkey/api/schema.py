"""The base of the models that validate the API's JSON. The OpenAPI document is generated from the same models."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, ConfigDict, GetPydanticSchema
from pydantic_core.core_schema import literal_schema


class ApiSchema(BaseModel):
    """In the OpenAPI document, a subclass has its docstring and its name without the suffix `Schema`."""

    model_config = ConfigDict(strict=True, defer_build=True)

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


def one_of(values: Iterable[str]) -> GetPydanticSchema:
    """Use it in `Annotated`, as a `Literal` whose values are defined elsewhere."""
    return GetPydanticSchema(lambda source, handler: literal_schema(list(values)))
