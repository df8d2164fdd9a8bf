"""Any host with OpenAI's chat completions: Gemini, vLLM, llama.cpp, or Ollama's /v1."""

from collections.abc import AsyncGenerator
from dataclasses import asdict
from typing import Any

import openai

from npcs.llm.backend import CONNECT_SECONDS, Refusal, http_settings, only_our_headers
from npcs.llm.calls import Call, Piece
from npcs.llm.config import BackendConfig
from npcs.llm.dialect import Dialect


class OpenAiBackend:
    def __init__(self, config: BackendConfig, key: str | None) -> None:
        self._model = config.model
        hooks = {"request": [only_our_headers(key)]}
        self._client = openai.AsyncOpenAI(
            base_url=config.url,
            api_key="unused",  # the SDK insists on one; the hook sends the real key, or none
            timeout=openai.Timeout(config.longest_seconds, connect=CONNECT_SECONDS),
            max_retries=0,
            http_client=openai.DefaultAsyncHttpxClient(event_hooks=hooks, **http_settings(config)),
        )
        self._completions = self._client.chat.completions  # a slow import, paid before a player waits

    async def stream(self, call: Call, dialect: Dialect) -> AsyncGenerator[Piece]:
        try:
            async with await self._completions.create(**self._request(call, dialect)) as chunks:
                async for chunk in chunks:
                    for choice in chunk.choices or ():
                        yield _piece(choice)
                    if usage := _usage(chunk.usage):
                        yield Piece(usage=usage)
        except openai.APIStatusError as error:
            response = error.response
            raise Refusal(response.status_code, response.text, response.headers.get("retry-after")) from None
        except openai.APIConnectionError:
            raise ConnectionError from None
        except openai.APIError as error:
            raise Refusal(200, error.message) from None

    async def close(self) -> None:
        await self._client.close()

    def _request(self, call: Call, dialect: Dialect) -> dict[str, Any]:
        json_mode = {"type": "json_schema", "json_schema": {"name": "answer", "schema": call.schema}}
        request = {
            "model": call.model or self._model,
            "messages": [asdict(message) for message in call.messages],
            "stream": True,
            "max_tokens" if dialect.max_tokens else "max_completion_tokens": call.tokens,
            "temperature": call.temperature if dialect.temperature else None,
            "reasoning_effort": "low" if call.thinking_tokens else dialect.effort,
            "response_format": json_mode if call.schema else None,
        }
        return {name: value for name, value in request.items() if value is not None}


def _usage(given: Any) -> tuple[int, int] | None:
    read, written = (getattr(given, name, None) for name in ("prompt_tokens", "completion_tokens"))
    return (read, written) if isinstance(read, int) and isinstance(written, int) and written > 0 else None


def _piece(choice: Any) -> Piece:
    """The SDK does not validate chunks, so any field may be missing."""
    delta = choice.delta
    thinking = getattr(delta, "reasoning", None) or getattr(delta, "reasoning_content", None)
    text = getattr(delta, "content", None)
    return Piece(text if isinstance(text, str) else "", bool(thinking), choice.finish_reason)
