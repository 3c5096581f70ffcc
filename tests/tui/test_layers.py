"""What import-linter cannot see: attributes."""

import re
from pathlib import Path

from examfit import tui


def test_no_screen_reaches_through_the_desk():
    folder = Path(tui.__file__).parent
    files = [file for file in folder.rglob("*.py") if file.parent.name != "commands"]
    assert folder / "screens" / "study.py" in files
    reaching = re.compile(r"desk\.(store|cache|worker|stock)\b")
    assert [file.name for file in files if reaching.search(file.read_text("utf-8"))] == []
