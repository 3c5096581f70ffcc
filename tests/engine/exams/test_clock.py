import random

import pytest

from examfit.engine.exams.clock import Clock


class Machine:
    def __init__(self):
        self.wall, self.monotonic, self.name = 1_800_000_000.0, 5000.0, "laptop"
        self.slept = 0.0

    def sleep(self, seconds):
        self.wall += seconds
        self.slept += seconds

    def run(self, seconds):
        self.wall += seconds
        self.monotonic += seconds

    def clock(self, state=None):
        return Clock(
            1200,
            state,
            wall=lambda: self.wall,
            monotonic=lambda: self.monotonic,
            uptime=lambda: self.monotonic + self.slept,
            machine=lambda: self.name,
        )


@pytest.fixture
def machine():
    return Machine()


def test_it_counts_down_to_zero_and_stays_there(machine):
    clock = machine.clock()
    machine.run(200)
    assert clock.left() == 1000
    machine.run(5000)
    assert clock.left() == 0
    machine.wall -= 5000
    assert clock.left() == machine.clock(clock.state()).left() == 0


def test_it_runs_on_in_sleep(machine):
    clock = machine.clock()
    machine.run(100)
    machine.sleep(300)
    assert (clock.left(), clock.state().away) == (800, 300)


def test_it_runs_on_across_a_reboot(machine):
    clock = machine.clock()
    machine.run(100)
    saved = clock.state()
    machine.wall += 400
    machine.monotonic = 20
    resumed = machine.clock(saved)
    assert (resumed.left(), resumed.state().away) == (700, 400)


def test_setting_the_clock_back_while_running_gains_nothing(machine):
    clock = machine.clock()
    machine.run(100)
    machine.wall -= 3600
    assert clock.left() == 1100
    machine.run(50)
    machine.sleep(200)  # and still before the start by the wall clock
    assert clock.left() == 850


@pytest.mark.parametrize("error", [-3600, 3600])
def test_setting_the_clock_wrong_and_right_again_costs_nothing(machine, error):
    clock = machine.clock()
    for change in (error, -error):
        machine.run(10)
        machine.wall += change
        clock.state()
    assert clock.left() == machine.clock(clock.state()).left() == 1180


def test_nor_does_it_if_the_clock_is_put_right_between_runs(machine):
    clock = machine.clock()
    machine.wall -= 3600
    machine.run(10)
    saved = machine.clock(clock.state()).state()
    machine.wall += 3600
    assert machine.clock(saved).left() == 1190


def test_a_slow_clock_that_is_put_right_in_the_exam_costs_nothing(machine):
    clock = machine.clock()
    machine.wall += 3600
    assert clock.left() == machine.clock(clock.state()).left() == 1200


def test_setting_the_clock_back_between_runs_does_not_hide_the_break(machine):
    saved = machine.clock().state()
    machine.run(600)
    machine.wall -= 600
    assert machine.clock(saved).left() == 600


def test_with_a_reboot_too_there_is_never_more_left_than_at_the_last_save(machine):
    clock = machine.clock()
    machine.run(100)
    saved = clock.state()
    machine.wall -= 86400
    machine.monotonic = 20
    resumed = machine.clock(saved)
    assert resumed.left() == 1100
    machine.run(30)
    assert resumed.left() == 1070


def test_another_machines_uptime_does_not_end_the_exam(machine):
    saved = machine.clock().state()
    machine.wall += 60
    machine.monotonic, machine.name = 9e6, "lab-7"
    assert machine.clock(saved).left() == 1140


def test_coarse_system_clocks_cost_the_student_nothing(machine):
    clock, rng, start = machine.clock(), random.Random(0), machine.wall
    for tick in range(1, 10_001):
        machine.wall = start + tick / 10 + rng.uniform(-0.016, 0.016)
        machine.monotonic = 5000 + tick / 10 + rng.uniform(-0.016, 0.016)
        clock.state()
    assert clock.left() == pytest.approx(200, abs=0.05)
