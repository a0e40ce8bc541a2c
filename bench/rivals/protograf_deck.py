"""The deck in protograf, laid out as `styled.typ` is, but in its built-in Helvetica: it takes only installed fonts."""

from protograf import Card, Create, Data, Deck, Save, T, circle, rectangle, text

ACCENT, PALE = "#274966", "#93a4b3"

Create(filename="out/protograf.pdf", paper="A4", margin=0.9)
Data(filename="deck.csv")
Deck(card_size="poker", grid_marks=True, fill="#f7f3ea")
Card(
    "*",
    rectangle(x=0, y=0, width=6.35, height=1.25, fill=ACCENT, stroke=ACCENT),
    text(text=T("{{ Name }}"), x=0.35, y=0.85, align="left", font_size=15, stroke="white"),
    rectangle(x=0.35, y=1.45, width=5.65, height=3, fill=PALE, stroke=PALE, rounding=0.1),
    circle(cx=3.175, cy=2.95, radius=1.27, fill=ACCENT, stroke="white", stroke_width=3),
    text(text=T("{{ Name.split() | map('first') | join }}"), x=3.175, y=3.3, font_size=30, stroke="white"),
    rectangle(x=0.35, y=5.75, width=5.65, height=2.8, fill="white", stroke=PALE, rounding=0.1),
    text(text=T("{{ Rules }}"), x=0.5, y=5.8, width=5.35, height=2.75, wrap=True, align="left", font_size=8),
)
for number, stat in enumerate(("Cost", "Attack", "Defence", "Speed")):
    left = 0.35 + number * 1.44
    Card(
        "*",
        rectangle(x=left, y=4.6, width=1.33, height=1, fill="white", stroke=PALE, rounding=0.1),
        text(text=T("{{ " + stat + " }}"), x=left + 0.665, y=5.1, font_size=12.5, stroke=ACCENT),
        text(text=stat.upper(), x=left + 0.665, y=5.45, font_size=6),
    )
Save()
