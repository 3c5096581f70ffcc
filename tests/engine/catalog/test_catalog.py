import os
import random
import shutil

import pytest

from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home

BANK = "topic: t\nquestions:\n  - {id: a, type: number, prompt: Sum, answer: 1 + %d}\n"


def key(desk):
    return desk.stock.fetch(desk.catalog.find("a"), "en").parts[0].key.value


@pytest.fixture
def bank(tmp_path):
    (tmp_path / "bank.yml").write_text(BANK % 1, "utf-8")
    return tmp_path / "bank.yml"


def test_a_second_start_needs_no_worker(open_desk, bank):
    key(open_desk(bank))
    desk = open_desk(bank)
    assert (key(desk), desk.worker.pid) == (2, None)


def test_an_edit_of_the_same_size_and_time_is_noticed(open_desk, bank):
    key(open_desk(bank))
    before = bank.stat()
    (draft := bank.with_name("draft")).write_text(BANK % 2, "utf-8")
    os.utime(draft, ns=(before.st_atime_ns, before.st_mtime_ns))
    draft.replace(bank)
    assert key(open_desk(bank)) == 3


@pytest.mark.parametrize("damage", ["deleted", "garbage", "truncated", "flipped", "a file"])
def test_a_damaged_cache_is_harmless(open_desk, bank, damage):
    with open_desk(bank) as desk:
        key(desk)
    folder = Home.find().cache
    (file,) = folder.glob("*.sqlite")
    data = bytearray(file.read_bytes())
    if damage == "flipped":
        for at in random.Random(1).sample([i for i, b in enumerate(data) if b and i > 4200], 40):
            data[at] ^= 1
    file.write_bytes({"garbage": b"x" * 9000, "truncated": data[:5000]}.get(damage, data))
    if damage in ("deleted", "a file"):
        shutil.rmtree(folder)
    if damage == "a file":
        folder.touch()
    assert key(open_desk(bank)) == 2


def test_one_broken_file_is_reported_and_the_rest_load(open_desk, bank):
    bank.with_name("broken.yaml").write_text("topic: u\nquestions: [", "utf-8")
    catalog = open_desk(bank.parent).catalog
    assert [entry.id for entry in catalog.entries] == ["a"]
    assert [fault.file for fault in catalog.faults] == [str(bank.with_name("broken.yaml"))]


def test_an_id_in_two_courses_needs_the_course(open_desk, bank):
    bank.with_name("other.yaml").write_text("course: c\n" + BANK % 5, "utf-8")
    catalog = open_desk(bank.parent).catalog
    with pytest.raises(InputError, match="several courses"):
        catalog.find("a")
    assert catalog.find("a", "c").course == "c"


def test_further_files_add_to_a_topic_in_teaching_order(open_desk, tmp_path):
    def write(name, head, *questions):
        lines = [f"  - {{type: number, prompt: Sum, answer: 1, id: {q}}}" for q in questions]
        text = "\n".join([f"course: c\n{head}\nquestions:", *lines])
        (tmp_path / "bank" / name).write_text(text, "utf-8")

    (tmp_path / "bank").mkdir()
    write("0.yaml", "topic: u", "u2")
    write("1.yaml", "topic: t\ntitle: T", "a1, objective: a", "b1, objective: b")
    write("2.yaml", "topic: u\ntitle: U", "u1")
    more = "c1, objective: c", "a2, objective: a, reserved: true", "a3, objective: a"
    write("3.yaml", "topic: t\nobjectives: {c: C}", *more)
    catalog = open_desk(tmp_path / "bank").catalog
    assert [entry.id for entry in catalog.entries] == ["a1", "a2", "a3", "b1", "c1", "u1", "u2"]
    assert [entry.id for entry in catalog.entries if entry.reserved] == ["a2"]
    assert (catalog.topic_title("c", "u"), catalog.objective_title("c", "t", "c")) == ("U", "C")
