"""Any number of records, waiting in a temporary file rather than in memory."""

import io
import pickle
import weakref
from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile

from referee.errors import StorageError
from referee.formats.text import MEGABYTE
from referee.record.game import Record


class Shelf:
    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._file = SpooledTemporaryFile(MEGABYTE)  # noqa: SIM115 (closed with the shelf)
        self._count = 0
        weakref.finalize(self, self._file.close)
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        try:
            self._file.seek(0, io.SEEK_END)
            pickle.dump(record, self._file)
            self._file.flush()
        except OSError as error:
            raise StorageError(f"A temporary file cannot be written: {error.strerror}.") from None
        self._count += 1

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Record]:
        place = 0
        for _ in range(self._count):
            self._file.seek(place)
            record = pickle.load(self._file)
            place = self._file.tell()
            yield record
