"""Text that is not Unicode: which code page was it saved in?"""


def decode_legacy(data: bytes) -> str:
    return data.decode("cp1252", errors="replace")
