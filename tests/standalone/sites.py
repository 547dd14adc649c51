"""The site's service, over a stand-in for IndexedDB that does what database.js does."""

import asyncio
import json

from dozen.site.service import Service
from dozen.site.thinker import think


class Database:
    def __init__(self, records=()):
        self.records, self.is_full = dict(records), False

    async def ask(self, method, arguments):
        await asyncio.sleep(0)
        return json.dumps(getattr(self, method)(*json.loads(arguments)))

    def keys(self):
        return sorted(self.records)

    def read(self, keys):
        return [self.records.get(key) for key in keys]

    def write(self, edit):
        if self.is_full:
            raise RuntimeError("QuotaExceededError")
        expected, fields, items = edit["expected"], edit["fields"], edit["items"]
        if any(self.records.get(key, {}).get("revision", 0) != it for key, it in expected.items()):
            return False
        for key in expected | fields | items:
            record = self.records.pop(key, {"id": key}) | (fields.get(key) or {})
            if key in expected:
                record["revision"] = expected[key] + 1
            if key in items:
                record["items"] = [*record.get("items", ()), items[key]]
            if fields.get(key, {}) is not None:
                self.records[key] = record
        return True


class Site:
    """One tab."""

    def __init__(self, database=None):
        async def elsewhere(job):
            return think(job)

        async def start():
            return Service(self.database, elsewhere)

        self.database, self._runner = database or Database(), asyncio.Runner()
        self.run = self._runner.run
        self.service = self.run(start())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._runner.close()

    def ask(self, address, body=None, token=None):
        method, data = ("GET", "") if body is None else ("POST", json.dumps(body))
        status, text = self.run(
            self.service.answer(method, f"/api/{address}", token, data.encode())
        )
        return status, json.loads(text)

    def call(self, address, token=None, **body):
        return self.ask(address, body or None, token)

    def do(self, address, token=None, **body):
        status, answer = self.ask(address, body, token)
        assert status < 300, answer
        return answer

    def export(self):
        return json.loads(self.do("export", remembered={})["text"])

    def take(self, file):
        """Import a file. Gives how many tables were added, were here, and differ."""
        answer = self.do("import", **file)
        return answer["added"], answer["had"], answer["differ"]
