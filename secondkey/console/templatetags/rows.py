from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token

register = template.Library()


class _DrawnOnce(template.Node):
    def __init__(self, row: FilterExpression, nodelist: NodeList) -> None:
        self.row, self.nodelist = row, nodelist

    def render(self, context: template.Context) -> str:
        row = self.row.resolve(context)
        markup: str = row.markup or self.nodelist.render(context)
        row.markup = markup
        return markup


@register.tag
def drawn_once(parser: Parser, token: Token) -> template.Node:
    """Pages that share a `Row` share its markup, so what is inside may depend only on the row and its listing."""
    nodelist = parser.parse(["enddrawn_once"])
    parser.delete_first_token()
    return _DrawnOnce(parser.compile_filter(token.split_contents()[1]), nodelist)
