import threading

from examfit.tui.commands import progress


def test_a_slow_backup_at_exit_says_what_it_is_doing(monkeypatch):
    said, has_spoken = [], threading.Event()
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(progress, "say", lambda text, err: (said.append(text), has_spoken.set()))
    progress.back_up_at_exit(lambda: has_spoken.wait(10) and ["Damage."])
    assert said == ["Your answers are saved. Writing the automatic backup…", "Damage."]
