import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from oop_games.cli import main

DESIGN = "classDiagram\nAnimal <|-- Dog\nDog *-- Tail\n"
CODE = """
class Animal: ...
class Tail: ...
class Dog(Animal):
    def __init__(self):
        self.tail = Tail()
        self._age = 0
"""


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pets.py").write_text(CODE)
    Path("design.mmd").write_text(DESIGN)


def uml(command):
    return CliRunner().invoke(main, ["uml", *command.split()], catch_exceptions=False)


def test_with_no_options_it_describes_the_classes_and_says_how_to_get_a_picture():
    result = uml(".")
    assert "is a kind of Animal" in result.stdout
    assert "-o diagram.svg" in result.stderr


@pytest.mark.parametrize(
    ("name", "format", "start"),
    [
        ("a.svg", "svg", b"<?xml"),
        ("a.PNG", "png", b"\x89PNG"),
        ("a.pdf", "pdf", b"%PDF"),
        ("a.dot", "dot", b"digraph"),
        ("a.mmd", "mermaid", b"classDiagram"),
        ("a.puml", "plantuml", b"@startuml"),
        ("new/a.json", "json", b"{"),
    ],
)
def test_each_format_goes_to_a_file_or_to_standard_output(name, format, start):
    assert uml(f"pets.py -o {name}").output == ""
    assert Path(name).read_bytes().startswith(start)
    assert uml(f"pets.py --format {format}").stdout_bytes.startswith(start)


def test_problems_go_to_standard_error_and_the_rest_is_drawn():
    Path("broken.py").write_text("\nclass Cat(:\n")
    result = uml(". --format json")
    assert result.exit_code == 0
    assert list(json.loads(result.stdout)["classes"]) == ["Animal", "Tail", "Dog"]
    assert "broken.py, line 2" in result.stderr


@pytest.mark.parametrize(
    ("flags", "gone"),
    [
        ("--focus Animal", "\nTail"),
        ("--focus Dog --depth 0", "Animal"),
        ("--only is-a", "owns"),
        ("--only has-a", "kind of"),
        ("--exclude Ani* --exclude Tail", "Animal"),
        ("--no-members", "_age"),
        ("--no-private", "_age"),
        ("--domain", "__init__"),
    ],
)
def test_each_filter_has_a_flag(flags, gone):
    result = uml(f"pets.py {flags}")
    assert gone in uml("pets.py").stdout
    assert "Dog" in result.stdout and gone not in result.stdout


def test_classes_can_be_lit_up_and_grouped():
    assert "Dog (lit up)" in uml("pets.py --highlight Dog").stdout
    assert "cluster" in uml("pets.py --packages --format dot").stdout


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("missing", "no file or folder called missing"),
        ("empty", "No classes were found in empty"),
        ("pets.py -o a.bmp", "Cannot tell the format"),
        ("pets.py -o pets.py --format dot", "would overwrite pets.py"),
        ("pets.py --against design.mmd -o design.mmd", "would overwrite design.mmd"),
        ("pets.py --focus Cat", "no class called Cat"),
        ("pets.py --highlight Cat", "no class called Cat"),
        ("pets.py --depth 2", "--depth needs --focus"),
        ("pets.py design.mmd", "--against"),
        ("design.mmd --against pets.py", "This is Python. Give the Mermaid file as the design"),
        ("pets.py --against missing.mmd", "missing.mmd"),
        ("pets.py --skeleton", "takes one design file"),
        ("design.mmd --skeleton -o pets.py", "already there"),
    ],
)
def test_bad_input_is_exit_2_with_a_message(command, message):
    Path("empty").mkdir()
    result = uml(command)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert Path("pets.py").read_text() == CODE


def test_a_design_that_differs_is_exit_1_with_sentences_and_a_picture():
    assert uml("pets.py --against design.mmd").exit_code == 0
    Path("design.mmd").write_text(DESIGN + "Animal <|-- Cat\n")
    result = uml("pets.py --against design.mmd -o marked.svg")
    assert result.exit_code == 1
    assert "Cat" in result.stdout and "Cat" in Path("marked.svg").read_text(encoding="utf-8")
    assert json.loads(uml("pets.py --against design.mmd --format json").stdout)


def test_our_own_mermaid_matches_the_code():
    uml("pets.py -o ours.mmd")
    assert uml("pets.py --against ours.mmd").exit_code == 0


def test_a_design_can_be_drawn_filtered_and_turned_into_matching_code():
    assert "Tail" in uml("design.mmd --format dot").stdout
    assert "Tail" not in uml("design.mmd --exclude Tail").stdout
    uml("design.mmd --skeleton -o start.py")
    assert uml("start.py --against design.mmd").exit_code == 0


def test_every_run_writes_the_same_text():
    cases = Path(__file__).parents[1] / "uml" / "cases"
    command = [sys.executable, "-m", "oop_games", "uml", cases, "--format", "dot"]
    outputs = {
        subprocess.run(
            command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True
        ).stdout
        for seed in "12"
    }
    assert [text[:7] for text in outputs] == [b"digraph"]


def test_a_name_that_a_windows_pipe_cannot_take_is_spelt_out():
    Path("pets.py").write_text("class 犬: ...", encoding="utf-8")
    result = CliRunner(charset="cp1252").invoke(main, ["uml", "pets.py"], catch_exceptions=False)
    assert result.exit_code == 0 and "\\u72ac" in result.stdout


def test_a_class_in_the_wrong_case_gets_a_hint():
    assert "Did you mean Dog?" in uml(". --focus DOG").stderr


def test_test_classes_are_left_out_unless_they_are_asked_for():
    Path("test_pets.py").write_text("class TestDog:\n    def test_wag(self): ...")
    assert "1 test class is left out" in uml(". -o pets.svg").stderr
    assert "TestDog" not in Path("pets.svg").read_text(encoding="utf-8")
    assert uml(". --tests -o pets.svg").stderr == ""
    assert "TestDog" in Path("pets.svg").read_text(encoding="utf-8")
    assert "TestDog" in json.loads(uml(". --format json").stdout)["classes"]


def test_a_large_program_is_written_in_parts_or_as_one_page():
    Path("many.py").write_text("".join(f"class Stall{n}: ...\n" for n in range(70)))
    said = uml("many.py -o many.svg").stderr
    assert "overview with 2 parts" in said and str(Path("many-parts/2.svg")) in said
    assert "Overview of 70 classes" in Path("many.svg").read_text(encoding="utf-8")
    assert ">Stall69<" in Path("many-parts/2.svg").read_text(encoding="utf-8")
    assert "not from this run" not in said
    Path("many-parts/3.svg").write_text("older")
    assert "3.svg on are not from this run" in uml("many.py -o many.svg").stderr
    assert uml("many.py --format svg").stdout.count("<svg") == 1
    uml("many.py -o page.html")
    assert Path("page.html").read_text(encoding="utf-8").count("<svg width=") == 3
    assert uml("many.py --no-split -o whole.svg").stderr == ""
    assert {path.name for path in Path().glob("*-parts")} == {"many-parts"}


@pytest.mark.parametrize("command", ["design.mmd --skeleton -o new.py", "pets.py -o new.svg"])
def test_a_full_disk_leaves_no_file_to_block_the_retry(command, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full_disk:
        full_disk.setattr(os, "fsync", fail)
        assert "No space left" in uml(command).stderr
    assert {path.name for path in Path().iterdir()} == {"pets.py", "design.mmd"}
    assert uml(command).exit_code == 0


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such pipes")
def test_a_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    uml("pets.py --format mermaid -o pipe")
    assert os.read(reader, 12) == b"classDiagram"
    os.close(reader)
