"""Writes `docs/checks.md` from `templates/codes`, which `pnp check --explain` also reads."""

from pathlib import Path

from pnp.read.codes import codes_by_family

PAGE = Path(__file__).parents[1] / "docs" / "checks.md"
_OPENING = """\
# Finding codes

Every code that pnp reports. `pnp check --explain CODE` prints one with an example, and [Checking](checking.md) says how
to silence a warning or a note. This page is written by `make generated` from `templates/codes`.
"""


def page_text() -> str:
    lines = [_OPENING]
    for family, codes in codes_by_family().items():
        lines += [
            f"## {family.capitalize()}",
            "",
            "| code | severity | what it means | what to do |",
            "|---|---|---|---|",
        ]
        for name, code in codes.items():
            cells = (f"`{name}`", code.severity, code.reason, code.fix)
            lines.append("| " + " | ".join(" ".join(cell.replace("|", r"\|").split()) for cell in cells) + " |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page_text(), encoding="utf-8")
