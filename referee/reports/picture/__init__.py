"""The picture for the group chat, laid out as shapes. A template writes them as SVG."""
