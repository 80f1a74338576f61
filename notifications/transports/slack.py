"""Slack's Web API."""

import json
from typing import Any

from notifications import slack_blocks
from notifications.models import Topic
from notifications.transports.base import Sent, Transport, Undelivered, post_json

API_URL = "https://slack.com/api"


class Slack(Transport):
    def prepare(self) -> None:
        delivery, message = self.delivery, self.message
        # The fallback is read as markup, so it holds none of an agent's text.
        content: dict[str, Any] = {"text": f"Secondkey: {delivery.get_topic_display().lower()}"}
        if delivery.topic == Topic.REPLY:
            self._method = "chat.postEphemeral"
            content |= {key: delivery.parameters[key] for key in ("channel", "user")}
            content["blocks"] = [slack_blocks.section(message.title)]
        elif delivery.topic == Topic.UPDATE:
            self._method = "chat.update"
            content |= {key: delivery.parameters[key] for key in ("channel", "ts")}
            content["blocks"] = slack_blocks.blocks(delivery, message)
        else:
            self._method = "chat.postMessage"
            content |= {"channel": self.channel.slack_channel, "unfurl_links": False, "unfurl_media": False}
            content["blocks"] = slack_blocks.blocks(delivery, message)
        self._body = json.dumps(content).encode()

    def send(self, secret: str) -> Sent:
        url = f"{self.channel.url.rstrip('/')}/{self._method}"
        reply = post_json(url, self._body, {"authorization": f"Bearer {secret}"}, proxy=self.channel.proxy)
        if reply.status != 200:
            raise Undelivered(f"Slack answered {reply.status}.", retry_after=reply.retry_after)
        try:
            answer = json.loads(reply.body)
        except ValueError:
            answer = None
        if not isinstance(answer, dict):
            raise Undelivered("The answer was not Slack's. Check the API URL.")
        if answer.get("ok") is not True:
            raise Undelivered(f"Slack refused it: {answer.get('error')}")
        location = {key: answer.get(key) for key in ("channel", "ts")}
        has_location = all(isinstance(value, str) for value in location.values())
        return Sent(receipt={key: str(value) for key, value in location.items() if has_location})
