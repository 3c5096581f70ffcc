"""Banks with pictures and tables beside them."""

import io
from textwrap import dedent

from PIL import Image

BIRDS = (
    "species,wing,mass\nfinch,71,18.5\nfinch,80,24.1\ngull,95,31.9\ngull,102,40.2\n"
    "owl,110,38.4\nowl,118,47.7\nfinch,77,NA\n"
)


def png(colour="red", size=(40, 24), format="PNG"):
    content = io.BytesIO()
    Image.new("RGB", size, colour).save(content, format)
    return content.getvalue()


def svg(body='<circle r="9"/>', attributes=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {names} width="40" height="24" {attributes}>{body}</svg>'.encode()


def bank_with(folder, questions, files=None, head=""):
    """The bank's file, in a folder that has figure.png and birds.csv unless `files` is given."""
    files = {"figure.png": png(), "birds.csv": BIRDS.encode()} if files is None else files
    text = f"topic: t\n{head}\nquestions:\n{dedent(questions).strip()}\n"
    for name, content in (files | {"bank.yaml": text.encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder / "bank.yaml"


def card(prompt, answer="x"):
    return f"- id: q\n  type: card\n  prompt: '{prompt}'\n  answer: '{answer}'"
