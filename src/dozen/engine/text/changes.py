"""What differs between two views, for a reader who has the first. docs/http.md gives the form."""


def changes(old: object, new: object) -> object:
    """It reads only what that reader is shown, so neither it nor its size can tell them more."""
    found: dict[str, object] = {}
    if isinstance(new, dict):
        if not isinstance(old, dict) or len(old) != len(new):
            return [new]
        for key, value in new.items():
            before = old.get(key, found)
            if before is found:
                return [new]
            if before is not value and before != value:
                found[key] = changes(before, value)
        return found
    if isinstance(new, list):
        if not isinstance(old, list) or len(old) != len(new):
            return [new]
        for at, value in enumerate(new):
            before = old[at]
            if before is not value and before != value:
                found[str(at)] = changes(before, value)
        return found
    return [new] if isinstance(new, tuple) else new
