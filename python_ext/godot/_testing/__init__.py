"""pytest inside the engine, for `fairway pytest`. Nothing else imports it."""
