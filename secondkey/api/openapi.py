"""Generating the OpenAPI document from the API's pydantic models, with drf-spectacular."""

import threading
from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension, OpenApiSerializerExtension
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import WithDefaultSchema

from secondkey.api.authentication import BearerAuthentication
from secondkey.api.problems import CODES, MEDIA_TYPE, ProblemSchema
from secondkey.api.schema import ApiSchema


class OnceGenerator(SchemaGenerator):
    """Generating the document is slow, and is not safe in two threads at once."""

    _lock = threading.Lock()
    _document: Any = None

    def get_schema(self, request: Any = None, public: bool = False) -> Any:
        with self._lock:
            OnceGenerator._document = self._document or super().get_schema(request, public)  # type: ignore[no-untyped-call]
            return self._document


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "key"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {
            "type": "http",
            "scheme": "bearer",
            "description": "A key from `secondkey key create AGENT`, or a token.",
        }


class ApiSchemaExtension(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    """Replaces drf-spectacular's own extension for pydantic, which cannot rename components."""

    target_class = ApiSchema
    match_subclasses = True
    priority = 1

    def get_name(self, auto_schema: Any, direction: str) -> str:
        return _component_name(self.target.__name__)

    def get_identity(self, auto_schema: Any, direction: str) -> str:
        return self.get_name(auto_schema, direction)  # A nested model is registered by its name alone.

    def map_serializer(self, auto_schema: Any, direction: str) -> dict[str, Any]:
        schema = _json_schema(self.target)
        for name, nested in schema.pop("$defs", {}).items():
            component = ResolvedComponent(name, ResolvedComponent.SCHEMA, nested, name)  # type: ignore[no-untyped-call]
            auto_schema.registry.register_on_missing(component)
        return schema


class _JsonSchemaGenerator(GenerateJsonSchema):
    """Leaves out what tells a reader nothing: titles that repeat a name, and empty defaults."""

    def normalize_name(self, name: str) -> str:
        return _component_name(super().normalize_name(name))

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: WithDefaultSchema) -> JsonSchemaValue:
        return super().default_schema(schema) if schema.get("default") else self.generate_inner(schema["schema"])


def _component_name(class_name: str) -> str:
    return class_name.removesuffix("Schema")


def _json_schema(schema: type[ApiSchema]) -> dict[str, Any]:
    return schema.model_json_schema(ref_template="#/components/schemas/{model}", schema_generator=_JsonSchemaGenerator)


def query_parameters(schema: type[ApiSchema]) -> list[OpenApiParameter]:
    properties = _json_schema(schema)["properties"]
    return [
        OpenApiParameter(name, field, description=field.pop("description", "")) for name, field in properties.items()
    ]


def problem_responses(*statuses: int) -> dict[Any, Any]:
    """For these statuses, and for those that any call can answer with."""
    return {
        (status, MEDIA_TYPE): OpenApiResponse(
            ProblemSchema, ", ".join(f"`{code}`" for code, (its_status, _) in CODES.items() if its_status == status)
        )
        for status in sorted({*statuses, 400, 401, 429, 503})
    }
