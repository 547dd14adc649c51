"""The API apart from any server: every operation, and the status of every refusal.

The static site serves it too, so it needs neither FastAPI nor any compiled library.
"""

from dozen.api import operations
from dozen.api.operation import Operation

OPERATIONS = [
    found
    for module in operations.MODULES
    for found in vars(module).values()
    if isinstance(found, Operation)
]
