"""Adds logprobs, in OpenAI's formats, to the answers of `transformers serve`."""

import json
import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from transformers.convert_slow_tokenizer import bytes_to_unicode

from sampling_graph.compat.transformers._tokens import Token

# JSON has no infinity, so OpenAI writes this.
_LOWEST = -9999.0
_BYTE_OF = {letter: byte for byte, letter in bytes_to_unicode().items()}


class Listener:
    """Stands in for the engine during one request, and keeps the tokens that come back."""

    def __init__(self, engine: Any, is_chat: bool) -> None:
        self._engine, self._is_chat = engine, is_chat
        self._tokenizer = getattr(engine.processor, "tokenizer", engine.processor)
        self._tokens: list[Token] = []
        self._offset = 0

    def __getattr__(self, name: str) -> Any:
        return getattr(self._engine, name)

    async def generate_non_streaming(self, *args: Any) -> Any:
        result = await self._engine.generate_non_streaming(*args)
        self._tokens += result[2]
        return result

    def generate_streaming(self, *args: Any, **kwargs: Any) -> Any:
        queue, streamer = self._engine.generate_streaming(*args, **kwargs)
        put_token = streamer.put_token

        def keep_and_put(token: Token) -> None:
            self._tokens.append(token)
            put_token(token)

        streamer.put_token = keep_and_put
        return queue, streamer

    def completed(self, answer: dict[str, Any]) -> dict[str, Any]:
        """An answer or a chunk, with the logprobs of the tokens that have come since the last."""
        tokens, self._tokens = self._tokens, []
        answer["choices"][0]["logprobs"] = (self._chat if self._is_chat else self._legacy)(tokens)
        return answer

    async def stream(self, parts: AsyncGenerator[str, None]) -> AsyncGenerator[str, None]:
        """Each part holds one or more events, with the text of all the tokens so far."""
        async with aclosing(parts):
            async for part in parts:
                *earlier, last, _ = part.split("\n\n")
                chunk = json.loads(last.removeprefix("data: "))
                choices = chunk.get("choices")
                if self._tokens and choices and "role" not in choices[0].get("delta", {}):
                    last = f"data: {json.dumps(self.completed(chunk))}"
                yield "\n\n".join([*earlier, last, ""])

    def _chat(self, tokens: list[Token]) -> dict[str, Any]:
        def entry(token: int, logprob: float) -> dict[str, Any]:
            text = self._text(token)
            return {"token": text, "logprob": logprob, "bytes": self._bytes(token, text)}

        content = [
            entry(token, max(token.logprob, _LOWEST))
            | {"top_logprobs": [entry(*each) for each in token.top_logprobs.items()]}
            for token in tokens
        ]
        return {"content": content}

    def _legacy(self, tokens: list[Token]) -> dict[str, Any]:
        texts, offsets = [self._text(token) for token in tokens], []
        for text in texts:
            offsets.append(self._offset)
            self._offset += len(text)
        values = [max(token.logprob, _LOWEST) for token in tokens]
        tops = [
            {self._text(each): x for each, x in token.top_logprobs.items()} | {text: value}
            for token, text, value in zip(tokens, texts, values, strict=True)
        ]
        fields = {"tokens": texts, "token_logprobs": values, "top_logprobs": tops}
        return fields | {"text_offset": offsets}

    def _text(self, token: int) -> str:
        """SentencePiece drops the space that starts a text, so another token goes first."""
        decode = self._tokenizer._tokenizer.decode
        first = [self._tokenizer._tokenizer.token_to_id("a") or 0]
        return decode([*first, token], False)[len(decode(first, False)) :]

    def _bytes(self, token: int, text: str) -> list[int]:
        """A token may hold part of a character, which its text cannot show."""
        if "\N{REPLACEMENT CHARACTER}" in text:
            piece = self._tokenizer.convert_ids_to_tokens(int(token))
            if found := re.fullmatch("<0x(..)>", piece):
                return [int(found[1], 16)]
            if set(piece) <= _BYTE_OF.keys():
                return [_BYTE_OF[letter] for letter in piece]
        return list(text.encode())
