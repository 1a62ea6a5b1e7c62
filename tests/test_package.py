import re
import tomllib
from pathlib import Path

import typer

from poeticus.cli import app

ROOT = Path(__file__).parents[1]


def commands(command, name="poeticus"):
    if not hasattr(command, "commands"):
        return [(name, command)]
    return [pair for n, c in command.commands.items() for pair in commands(c, f"{name} {n}")]


def test_every_sub_package_goes_into_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(p.parent.relative_to(ROOT).parts) for p in ROOT.glob("poeticus/**/*.py")}
    assert found <= set(listed)


def test_every_command_and_option_is_documented():
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    for name, command in commands(typer.main.get_command(app)):
        assert name in manual
        for option in (o for parameter in command.params for o in parameter.opts if o[0] == "-"):
            assert re.search(rf"{option}\b", manual), option


def test_the_readme_shows_real_output(run, serve, example):
    readme = (ROOT / "README.md").read_text("utf-8")
    url = serve(lambda _: example.read_bytes())
    assert f"```text\n{run('from-file', example, '--seed', 2)[1]}```" in readme
    assert f"--seed 3\n{run('from-url', url, '--seed', 3)[1]}```" in readme


def test_every_dependency_has_its_licence_listed():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    listed = (ROOT / "docs/licences.md").read_text(encoding="utf-8").lower()
    assert [name for name in (re.split("[<>=]", d)[0] for d in needed) if name not in listed] == []
