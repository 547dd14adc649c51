"""The SQL database behind `dozen.host.store.Store`."""
