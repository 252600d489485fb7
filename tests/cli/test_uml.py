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
