"""Reading back what was printed."""

import shutil
import subprocess

import pytest


def pdf_text(pdf):
    """The words of a PDF, with single spaces between them."""
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext (poppler) is not installed")
    command = ["pdftotext", "-layout", "-enc", "UTF-8", "-", "-"]
    done = subprocess.run(command, input=pdf, capture_output=True, check=True)
    return " ".join(done.stdout.decode().split())
