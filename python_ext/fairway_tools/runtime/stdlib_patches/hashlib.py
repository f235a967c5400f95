# Appended to the runtime's hashlib, which lacks these two without OpenSSL.


def pbkdf2_hmac(
    hash_name: str, password: bytes, salt: bytes, iterations: int, dklen: int | None = None
) -> bytes:
    """Derive a key from a password by PBKDF2 (RFC 8018), with HMAC as its random function."""
    import hmac

    password, salt = bytes(memoryview(password)), bytes(memoryview(salt))
    size = hmac.new(password, digestmod=hash_name).digest_size
    length = size if dklen is None else dklen
    if iterations < 1:
        raise ValueError("iteration value must be greater than 0.")
    if length < 1:
        raise ValueError("key length must be greater than 0.")
    key = b""
    while len(key) < length:
        link, block = salt + (len(key) // size + 1).to_bytes(4), 0
        for _ in range(iterations):
            link = hmac.digest(password, link, hash_name)
            block ^= int.from_bytes(link)
        key += block.to_bytes(size)
    return key[:length]


globals()["__all__"] += ("pbkdf2_hmac",)


def __getattr__(name: str) -> object:
    reason = ": it needs _hashlib, which is left out of Fairway's Python runtime"
    raise AttributeError(f"module 'hashlib' has no attribute {name!r}{reason * (name == 'scrypt')}")
